from collections import Counter
from functools import cache
from itertools import chain, combinations

import pytest

from cardgames.tournaments.formats.round_robin import round_of, schedule
from cardgames.tournaments.formats.rounds import round_count
from tests.tournaments.formats.playing import ROUND_ROBIN, followings, meetings, spread, starts

FIDE_FOR_SIX = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
LARGER = [
    *((size, seats) for size in (3, 4, 5, 7, 9, 12, 13) for seats in (3, 4, 5, 8)),
    *[(17, 6), (23, 7), (40, 4), (128, 3), (121, 8)],
]


def in_short(rounds):
    return [" ".join("-".join(map(str, table)) for table in tables) for tables in rounds]


@cache
def one_cycle(size, table_size):
    return schedule(size, table_size, 1, "seed")


def test_fides_berger_table_for_six():
    assert in_short(schedule(6, 2, 1, "seed")) == FIDE_FOR_SIX


def test_with_five_players_six_is_the_bye():
    expected = ["2-5 3-4 1", "5-3 1-2 4", "3-1 4-5 2", "1-4 2-3 5", "4-2 5-1 3"]
    assert in_short(schedule(5, 2, 1, "seed")) == expected


def test_the_second_cycle_swaps_the_turns():
    rounds = in_short(schedule(6, 2, 2, "seed"))
    assert rounds[:5] == FIDE_FOR_SIX
    assert rounds[5:] == ["6-1 5-2 4-3", "4-6 3-5 2-1", "6-2 1-3 5-4", "5-6 4-1 3-2", "6-3 2-4 1-5"]


@pytest.mark.parametrize("size", [*range(2, 14), 127, 128])
def test_in_pairs_every_two_meet_once_and_starts_are_even(size):
    rounds, players = one_cycle(size, 2), range(1, size + 1)
    assert len(rounds) == round_count(ROUND_ROBIN, size, 2)
    assert all(sorted(chain(*tables)) == list(players) for tables in rounds)
    assert meetings(chain(*rounds)) == Counter(combinations(players, 2))
    assert spread(starts(chain(*rounds)), players) == (0 if size % 2 else 1)


@pytest.mark.parametrize(("size", "table_size"), LARGER)
def test_at_larger_tables_every_two_meet_and_all_play_every_round(size, table_size):
    rounds, players = one_cycle(size, table_size), range(1, size + 1)
    assert all(sorted(chain(*tables)) == list(players) for tables in rounds)
    assert all(2 <= len(table) <= table_size for table in chain(*rounds))
    assert meetings(chain(*rounds)).keys() == set(combinations(players, 2))
    assert abs(round_count(ROUND_ROBIN, size, table_size) - len(rounds)) <= 2


@pytest.mark.parametrize(("size", "table_size"), LARGER)
def test_starts_and_smaller_tables_differ_by_at_most_one(size, table_size):
    tables, players = list(chain(*one_cycle(size, table_size))), range(1, size + 1)
    largest = max(map(len, tables))
    assert spread(starts(tables), players) <= 1
    assert spread(Counter(chain(*(each for each in tables if len(each) < largest))), players) <= 1


@pytest.mark.parametrize(("size", "table_size", "rounds"), [(9, 3, 4), (16, 4, 5), (4, 4, 1)])
def test_the_search_finds_schedules_with_no_repeat(size, table_size, rounds):
    assert len(one_cycle(size, table_size)) == rounds


@pytest.mark.parametrize(("size", "table_size"), [(3, 3), (7, 3), (12, 4), (9, 8)])
def test_twice_through_each_follows_another_as_often_as_they_are_followed(size, table_size):
    rounds = schedule(size, table_size, 2, "seed")
    followed = followings(chain(*rounds))
    assert len(rounds) == 2 * len(one_cycle(size, table_size))
    assert all(followed[after, before] == count for (before, after), count in followed.items())
    assert spread(starts(chain(*rounds)), range(1, size + 1)) <= 1


@pytest.mark.parametrize(("size", "table_size"), [(12, 4), (13, 5), (40, 4), (121, 8)])
def test_in_one_cycle_hardly_anyone_follows_the_same_player_twice(size, table_size):
    followed = followings(chain(*one_cycle(size, table_size)))
    assert len(followed) >= 0.95 * followed.total()


def test_the_seed_decides_the_schedule():
    assert schedule(7, 3, 1, "seed") == one_cycle(7, 3) != schedule(7, 3, 1, "another")


def test_the_withdrawn_are_not_paired_and_their_opponents_get_walkovers_not_byes():
    tables = round_of(one_cycle(7, 2), 1, {1, 2, 4, 5})
    assert [(table.number, table.players, table.is_bye) for table in tables] == [
        (1, (2,), False),
        (3, (4, 5), False),
        (4, (1,), True),
    ]
    assert round_of(one_cycle(7, 2), 1, set()) == ()
