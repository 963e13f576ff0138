import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from cardgames.tournaments.formats.rounds import round_count
from cardgames.tournaments.formats.standings import standings
from tests.server import ROOT
from tests.tournaments.formats.playing import (
    SWISS,
    by_lot,
    coming_round,
    followings,
    meetings,
    new_field,
    play,
    seatings_of,
    sets,
    spread,
    starts,
    without,
    written,
)


def byes(field):
    return [table.players[0] for table in field.results if table.is_bye]


def next_bye(field):
    (table,) = (table for table in coming_round(field) if table.is_bye)
    return table.players[0]


def test_equal_scores_meet_and_the_leaders_are_at_table_one():
    field = written(SWISS, 8, "8>1 7>2 6>3 5>4", "8>7 6>5 1>2 3>4")
    tables = sets(coming_round(field))
    assert (tables[0], tables[-1]) == ({6, 8}, {2, 4})


def test_at_larger_tables_the_winners_meet():
    field = written(SWISS, 9, "3>2>1 6>5>4 9>8>7", table_size=3)
    assert sets(coming_round(field))[0] == {3, 6, 9}


def test_a_new_opponent_comes_before_an_equal_score():
    field = written(SWISS, 4, "1=2 3>4", "1>3 2>4")
    assert sorted(map(sorted, sets(coming_round(field)))) == [[1, 4], [2, 3]]


@pytest.mark.parametrize("seed", range(5))
def test_a_swiss_of_eight_never_runs_out_of_pairings(seed):
    field = play(new_field(SWISS, 8, seed=str(seed)), 10, by_lot(seed))
    assert Counter(table.round for table in field.results) == dict.fromkeys(range(1, 11), 4)
    assert max(meetings(seatings_of(field)[:16]).values()) == 1


def test_meeting_again_is_costly_but_never_forbidden():
    # Those who have not met form two triangles, so one pair has to meet again.
    field = written(SWISS, 6, "1>4 2>5 3>6", "1>5 2>6 3>4", "1>6 2>4 3>5")
    met = meetings(seatings_of(field))
    assert sorted(met[tuple(sorted(table))] for table in sets(coming_round(field))) == [0, 0, 1]


def test_a_large_field_has_no_repeat_and_a_new_bye_in_each_round():
    field = play(new_field(SWISS, 45), 12, by_lot(1, ties=0.1))
    assert max(meetings(seatings_of(field)).values()) == 1
    assert len(set(byes(field))) == 12


def splits(players, size):
    if not players:
        yield []
    for mates in combinations(players[1:], size - 1) if players else ():
        rest = [player for player in players[1:] if player not in mates]
        yield from ([(players[0], *mates), *others] for others in splits(rest, size))


@pytest.mark.parametrize(("size", "table_size"), [(8, 2), (9, 3), (8, 4), (10, 5)])
def test_a_small_field_gets_the_best_of_all_seatings(size, table_size):
    field, decide = new_field(SWISS, size, table_size), by_lot(size, ties=0.2)
    repeat_cost = 10**6 if table_size == 2 else 100
    for _ in range(5):
        field = play(field, 1, decide)
        met = meetings(seatings_of(field))
        points = {row.player: row.points for row in standings(field)}
        costs = {
            (a, b): repeat_cost * met[a, b] ** 2 + (points[a] - points[b]) ** 2
            for a, b in combinations(field.players, 2)
        }
        options = splits(list(field.players), table_size)
        best = min(sum(map(costs.get, meetings(tables))) for tables in options)
        assert sum(map(costs.get, meetings(sets(coming_round(field))))) == best


def test_the_bye_goes_to_the_lowest_who_has_had_none():
    assert next_bye(new_field(SWISS, 5)) == 5
    field = written(SWISS, 5, "1>2 3>4 5", "1>3 2>5 4")
    assert [row.player for row in standings(field)][-1] in (4, 5)
    assert next_bye(field) == [row.player for row in standings(field) if row.player < 4][-1]


def test_nobody_gets_a_second_bye_before_all_have_had_one():
    had = byes(play(new_field(SWISS, 5), 10, by_lot(1)))
    assert sorted(had[:5]) == sorted(had[5:]) == [1, 2, 3, 4, 5]


def test_leaving_and_rejoining_earns_no_bye():
    field = written(SWISS, 5, "1>2 3>4", "1>3 2>4")
    assert standings(field)[-1].player == 5
    assert next_bye(field) == 4


def test_an_absence_earns_no_bye():
    field = written(SWISS, 5, "1>2 3>4! 5")
    assert standings(field)[-1].player == 4
    assert next_bye(field) == 2


def test_a_late_entry_earns_no_bye_and_no_points():
    field = play(new_field(SWISS, 4))
    field = play(replace(field, size=5, active=field.active | {5}), 1)
    late = next(row for row in standings(field) if row.player == 5)
    assert byes(field) != [5]
    assert (late.rounds[0], late.points) == (None, 0)


@pytest.mark.parametrize("table_size", [2, 4])
def test_players_who_have_withdrawn_are_not_paired(table_size):
    field = play(new_field(SWISS, 6, table_size))
    assert set().union(*sets(coming_round(without(field, 1, 4)))) == {2, 3, 5, 6}
    assert sets(coming_round(without(field, 1, 2, 3, 4))) == [{5, 6}]
    assert next_bye(without(field, 1, 2, 3, 4, 5)) == 6
    assert coming_round(without(field, *field.players)) == ()


@pytest.mark.parametrize(
    ("size", "table_size", "sizes"),
    [(3, 8, [3]), (4, 3, [2, 2]), (5, 4, [2, 3]), (9, 8, [4, 5]), (13, 4, [3, 3, 3, 4])],
    ids=str,
)
def test_those_left_over_make_smaller_tables(size, table_size, sizes):
    assert sorted(map(len, sets(coming_round(new_field(SWISS, size, table_size))))) == sizes


@pytest.mark.parametrize(("size", "table_size"), [(7, 4), (11, 3), (13, 4), (22, 5)])
def test_smaller_tables_are_shared_out(size, table_size):
    field, decide = new_field(SWISS, size, table_size), by_lot(size)
    for _ in range(6):
        field = play(field, 1, decide)
        smaller = [seating for seating in seatings_of(field) if len(seating) < table_size]
        assert spread(Counter(each for table in smaller for each in table), field.players) <= 1


def test_a_late_entry_earns_no_smaller_table():
    field = written(SWISS, 7, "1>2>3 4>5>6", table_size=3)
    assert [len(table) for table in sets(coming_round(field)) if 7 in table] == [3]


@pytest.mark.parametrize(("size", "table_size"), [(16, 2), (12, 3), (16, 4), (20, 5)])
def test_the_first_turn_is_shared_out(size, table_size):
    field = play(new_field(SWISS, size, table_size), 2 * table_size, by_lot(size))
    counts = starts(seatings_of(field))
    assert {counts[player] for player in field.players} <= {1, 2, 3}


@pytest.mark.parametrize("seed", "abcd")
def test_among_equal_scores_those_who_started_meet_those_who_did_not(seed):
    field = replace(written(SWISS, 12, "1=2 3=4 5=6 7=8 9=10 11=12"), seed=seed)
    assert {table.players[0] for table in coming_round(field)} == {2, 4, 6, 8, 10, 12}


@pytest.mark.parametrize("table_size", [3, 4, 5, 8])
def test_the_same_table_twice_gives_everyone_a_new_neighbour(table_size):
    field = play(new_field(SWISS, table_size, table_size), 2)
    assert max(followings(seatings_of(field)).values()) == 1
    assert max(starts(seatings_of(field)).values()) == 1


@pytest.mark.parametrize("table_size", [2, 4])
def test_every_server_makes_the_same_round_and_the_seed_decides_it(table_size):
    field = play(new_field(SWISS, 21, table_size), 2, by_lot(1))
    reloaded = replace(field, results=field.results[::-1])
    assert coming_round(field) == coming_round(reloaded)
    assert coming_round(field) != coming_round(replace(field, seed="another"))


def test_the_default_rounds_can_leave_one_player_unbeaten():
    assert [round_count(SWISS, size, 2) for size in (3, 8, 9, 16, 17, 128)] == [3, 3, 4, 4, 5, 7]
    assert [round_count(SWISS, size, 4) for size in (3, 16, 17, 128)] == [3, 3, 4, 5]


def test_importing_the_formats_loads_neither_networkx_nor_django():
    script = "import sys, cardgames.tournaments.formats.rounds; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "cardgames.tournaments.formats.swiss" in loaded
    assert {"networkx", "django"}.isdisjoint(loaded)
