from dataclasses import replace

import pytest

from cardgames.tournaments.formats.knockout import Slot, bracket
from cardgames.tournaments.formats.rounds import round_count
from cardgames.tournaments.formats.rows import Criterion, Progress, Result
from cardgames.tournaments.formats.standings import standings
from tests.tournaments.formats.playing import (
    KNOCKOUT,
    coming_round,
    new_field,
    play,
    sets,
    without,
    written,
)


def ranks(field):
    return [(row.player, row.rank) for row in standings(field)]


def test_the_bracket_of_eight():
    rounds = bracket(new_field(KNOCKOUT, 8))
    assert [[s.player for s in table.slots] for table in rounds[0]] == [
        [1, 8],
        [4, 5],
        [2, 7],
        [3, 6],
    ]
    assert [[s.feeder for s in table.slots] for table in rounds[1]] == [[1, 2], [3, 4]]
    assert rounds[2][0].slots == (Slot(1, None, is_vacant=False), Slot(2, None, is_vacant=False))


def test_byes_go_to_the_top_seeds():
    tables = coming_round(new_field(KNOCKOUT, 6))
    assert sets(tables) == [{1}, {4, 5}, {2}, {3, 6}]
    assert [table.is_bye for table in tables] == [True, False, True, False]


def test_at_larger_tables_the_top_seeds_get_the_smaller_ones():
    assert sets(coming_round(new_field(KNOCKOUT, 10, 4))) == [{1, 6, 7}, {2, 5, 8}, {3, 4, 9, 10}]


@pytest.mark.parametrize("table_size", range(2, 9))
def test_top_seeds_are_kept_apart_at_every_size(table_size):
    for size in range(3, 129):
        rounds = bracket(new_field(KNOCKOUT, size, table_size))
        assert len(rounds) == round_count(KNOCKOUT, size, table_size)
        assert len(rounds[-1]) == 1
        left = list(range(1, size + 1))
        for number, tables in enumerate(rounds):
            seats = [[s.player or left[s.feeder - 1] for s in table.slots] for table in tables]
            assert sorted(seed for table in seats for seed in table) == sorted(left)
            sizes = [len(table) for table in sorted(seats, key=min)]
            assert sizes == sorted(sizes)
            assert (
                (1 if (table_size, number) == (2, 0) else 2) <= sizes[0] <= sizes[-1] <= table_size
            )
            left = [min(table) for table in seats]
            assert sorted(left) == list(range(1, len(tables) + 1))


def test_the_winner_of_each_table_goes_on():
    field = written(KNOCKOUT, 10, "7>1>6 2>8>5 10>3>4>9", table_size=4)
    assert sets(coming_round(field)) == [{2, 7, 10}]


def test_a_shared_first_sends_the_better_seed_on():
    assert sets(coming_round(written(KNOCKOUT, 4, "4=1 3=2"))) == [{1, 2}]


def test_one_timeout_at_a_larger_table_sends_on_the_best_of_the_rest():
    field = written(KNOCKOUT, 6, "1!>5>4 6>2>3", table_size=3)
    assert sets(coming_round(field)) == [{5, 6}]
    assert [(row.player, row.progress) for row in standings(field)][2:] == [
        (2, Progress(1, is_still_in=False, last_place=2)),
        (4, Progress(1, is_still_in=False, last_place=2)),
        (3, Progress(1, is_still_in=False, last_place=3)),
        (1, Progress(1, is_still_in=False, last_place=None)),
    ]


def test_a_winner_who_withdraws_gives_a_walkover_and_lets_no_loser_back_in():
    field = play(without(play(new_field(KNOCKOUT, 8)), 1))
    semi_final = bracket(field)[1][0]
    assert semi_final.slots == (Slot(1, 1, is_vacant=True), Slot(2, 4, is_vacant=False))
    assert (semi_final.result.players, semi_final.winner) == ((4,), 4)
    assert {row.player: row for row in standings(field)}[4].rounds[1].result == Result.WALKOVER


def test_tables_keep_their_numbers_when_one_is_empty():
    field = written(KNOCKOUT, 8, "1!=8! 4!=5! 2>7 3>6")
    assert [table.number for table in coming_round(field)] == [2]
    final = bracket(field)[2][0]
    assert [slot.is_vacant for slot in final.slots] == [True, False]
    assert ranks(play(field, 2))[:2] == [(2, 1), (3, 2)]


def test_it_ends_when_everyone_has_forfeited():
    field = written(KNOCKOUT, 4, "1!=4! 2!=3!")
    assert coming_round(field) == ()
    assert not any(row.progress.is_still_in for row in standings(field))


def test_the_last_one_left_stands_first_before_the_final_is_made():
    field = without(written(KNOCKOUT, 4, "1>4 2>3"), 1)
    assert ranks(field) == [(2, 1), (1, 2), (3, 3), (4, 3)]
    assert standings(field)[0].ahead_by == Criterion.STILL_IN


def test_players_stand_by_how_far_they_got():
    field = play(new_field(KNOCKOUT, 8), 3)
    assert [rank for _, rank in ranks(field)] == [1, 2, 3, 3, 5, 5, 5, 5]
    assert standings(field)[0].progress == Progress(4, is_still_in=True, last_place=None)
    assert coming_round(field) == ()


def test_a_champion_who_leaves_afterwards_is_still_the_champion():
    field = play(new_field(KNOCKOUT, 5), 3)
    assert standings(replace(field, active=frozenset())) == standings(field)


def test_in_mid_round_those_still_playing_stand_between_winners_and_losers():
    assert ranks(written(KNOCKOUT, 4, "4>1 2?3")) == [(4, 1), (2, 2), (3, 2), (1, 4)]


@pytest.mark.parametrize("seed", "abcd")
def test_the_finalist_who_went_second_before_starts_the_final(seed):
    field = written(KNOCKOUT, 4, "1>4 3>2")
    went_second = replace(field.results[1], places=(2, 1))
    field = replace(field, results=(field.results[0], went_second), seed=seed)
    assert coming_round(field)[0].players == (2, 1)
