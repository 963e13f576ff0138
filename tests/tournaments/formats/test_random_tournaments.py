"""Seeded tournaments with ties, forfeits, withdrawals, returns and late entries."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cardgames.tournaments.formats import rounds
from cardgames.tournaments.formats.standings import standings
from tests.tournaments.formats.playing import (
    KNOCKOUT,
    ROUND_ROBIN,
    SWISS,
    by_lot,
    new_field,
    without,
)
from tests.tournaments.formats.recount import goes_on, recount

SIZES = {
    SWISS: (3, 4, 5, 7, 10, 13, 22),
    ROUND_ROBIN: (3, 4, 5, 7, 10),
    KNOCKOUT: (3, 4, 5, 7, 10, 13, 22, 37, 65, 127, 128),
}
CASES = [
    *((format, sizes, seats) for format, sizes in SIZES.items() for seats in range(2, 9)),
    (SWISS, (65,), 2),
    (SWISS, (127,), 5),
    (ROUND_ROBIN, (41,), 2),
    (ROUND_ROBIN, (61,), 8),
]


@pytest.mark.parametrize(
    ("format", "sizes", "table_size"),
    CASES,
    ids=[f"{format}-up-to-{sizes[-1]}-at-{seats}" for format, sizes, seats in CASES],
)
def test_a_tournament_ends_with_the_standings_that_its_results_give(format, sizes, table_size):
    for size in sizes:
        seed = f"{format} {size} {table_size}"
        lots = Random(seed)
        field = new_field(format, size, table_size, cycles=lots.choice([1, 2]), seed=seed)
        decide = by_lot(seed, ties=0.2, forfeits=lots.choice([0, 0.1, 0.4]))
        leaving = lots.choice([0, 0.05, 0.3])
        count = len(field.schedule) or rounds.round_count(format, size, table_size)
        for number in range(1, count + 1):
            field = come_and_go(field, lots, leaving)
            tables = rounds.next_round(field, number)
            check_round(field, number, tables)
            decided = tuple(replace(table, places=decide(table)) for table in tables)
            if number == 2 and format != KNOCKOUT:
                check_standings(replace(field, results=field.results + decided[:1] + tables[1:]))
            field = replace(field, results=field.results + decided)
        check_standings(field)
        if format == KNOCKOUT:
            assert rounds.next_round(field, count + 1) == ()


def come_and_go(field, lots, leaving):
    if field.format == SWISS and lots.random() < 0.3:
        field = replace(field, size=field.size + 1, active=field.active | {field.size + 1})
    if field.format != KNOCKOUT:
        back = {player for player in field.players if lots.random() < 0.2}
        field = replace(field, active=field.active | back)
    return without(field, *(player for player in field.players if lots.random() < leaving))


def check_round(field, number, tables):
    expected = field.active
    if field.format == KNOCKOUT and number > 1:
        expected &= {goes_on(table) for table in field.results if table.round == number - 1}
    assert sorted(player for table in tables for player in table.players) == sorted(expected)
    assert len({table.number for table in tables}) == len(tables)
    for table in tables:
        assert (table.round, table.places) == (number, None)
        assert 1 <= len(table.players) <= (1 if table.is_bye else field.table_size)
    if field.format == SWISS:
        check_byes(field, tables)


def check_byes(field, tables):
    alone = [table for table in tables if len(table.players) == 1]
    left_over = len(field.active) % 2 if field.table_size == 2 else len(field.active) == 1
    assert [table.is_bye for table in alone] == [True] * left_over
    byes = Counter(table.players[0] for table in field.results if table.is_bye)
    for table in alone:
        assert byes[table.players[0]] == min(byes[player] for player in field.active)


def check_standings(field):
    points, figures = recount(field)
    rows = standings(field)
    assert [row.player for row in rows] == sorted(figures, key=figures.get, reverse=True)
    for row, below in zip(rows, [*rows[1:], None], strict=True):
        own = figures[row.player]
        assert row.rank == 1 + sum(other > own for other in figures.values())
        assert row.is_rank_shared == (list(figures.values()).count(own) > 1)
        assert row.points == points[row.player] == 3 * row.wins + row.shared_wins
        assert row.points == sum(each.points for each in row.rounds if each)
        assert (row.ahead_by is None) == (below is None or below.rank == row.rank)
        if field.format != KNOCKOUT:
            assert [tie_break.value for tie_break in row.tie_breaks] == own[1:]
