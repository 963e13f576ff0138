from dataclasses import replace
from fractions import Fraction

import pytest

from cardgames.tournaments.formats.results import Format
from cardgames.tournaments.formats.rows import Criterion, Result, Term
from cardgames.tournaments.formats.standings import standings
from cardgames.tournaments.formats.tie_breaks import tie_break_order
from tests.tournaments.formats.playing import ROUND_ROBIN, SWISS, new_field, play, without, written

MAGICS_OPPONENTS = [
    *[(4, 4, 0), (7, 1, 0), (1, 3, 1), (3, 3, 1)],
    *[(6, 2, 0), (5, 2, 1), (4, 3, 1), (6, 1, 1)],
]


def rows_of(field):
    return {row.player: row for row in standings(field)}


def order(field):
    return [(row.player, row.rank, row.ahead_by) for row in standings(field)]


def field_with_opponents(records):
    """Player 1 loses a round to each record, or has a bye for None. Extras fill in the records."""
    played = [[] for _ in records]
    extras = iter(range(20, 100))
    for index, record in enumerate(records):
        if record is None:
            played[index].append("1")
            continue
        opponent, (wins, losses, ties) = index + 2, record
        played[index].append(f"{opponent}>1")
        forms = ["{}>{}"] * (wins - 1) + ["{1}>{0}"] * losses + ["{}={}"] * ties
        for tables, form in zip(played[:index] + played[index + 1 :], forms, strict=False):
            tables.append(form.format(opponent, next(extras)))
    return written(SWISS, 99, *map(" ".join, played))


def test_magics_example_of_the_opponents_match_win_rate():
    rate = rows_of(field_with_opponents(MAGICS_OPPONENTS))[1].tie_breaks[0]
    assert rate.criterion == Criterion.OPPONENTS_WIN_RATE
    assert round(rate.value, 2) == Fraction("0.62")
    assert [(term.part, term.whole) for term in rate.terms] == [
        *[(12, 24), (21, 24), (4, 15), (10, 21)],
        *[(18, 24), (16, 24), (13, 24), (19, 24)],
    ]
    assert rate.terms[2] == Term(3, 4, Fraction("0.33"), Fraction(4), 15, is_floored=True)


def test_a_bye_is_left_out_of_the_sum_that_the_tie_break_shows():
    rate = rows_of(field_with_opponents([None, *MAGICS_OPPONENTS[1:]]))[1].tie_breaks[0]
    assert [term.round for term in rate.terms] == [2, 3, 4, 5, 6, 7, 8]
    assert rate.value == sum(term.value for term in rate.terms) / 7
    assert round(rate.value, 2) == Fraction("0.63")


def test_an_absent_opponent_does_not_drag_the_rate_down():
    rate = rows_of(written(SWISS, 4, "1>2! 3>4", "1>3"))[1].tie_breaks[0]
    assert [(term.opponent, term.value) for term in rate.terms] == [(3, Fraction(1, 2))]


def test_the_floor_is_lower_at_larger_tables():
    rate = rows_of(written(SWISS, 4, "1>2>3>4", table_size=4))[1].tie_breaks[0]
    assert rate.value == Fraction("0.165")


def test_what_each_result_scores():
    rows = rows_of(written(SWISS, 12, "1>2 3=4 5>6! 7!=8! 9?10 11"))
    scored = {
        player: (row.rounds[0].result, row.points) for player, row in rows.items() if player < 12
    }
    assert [scored[player] for player in (1, 2, 3, 5, 6, 7, 9, 11)] == [
        (Result.WIN, 3),
        (Result.LOSS, 0),
        (Result.SHARED_WIN, 1),
        (Result.WALKOVER, 3),
        (Result.FORFEIT, 0),
        (Result.FORFEIT, 0),
        (Result.UNDECIDED, 0),
        (Result.BYE, 3),
    ]
    assert rows[12].rounds == (None,)


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("table_size", [2, 3])
def test_with_no_results_everyone_shares_first_rank(format, table_size):
    rows = standings(new_field(format, 4, table_size))
    assert [(row.player, row.rank, row.ahead_by) for row in rows] == [
        (player, 1, None) for player in (1, 2, 3, 4)
    ]
    criteria = tuple(tie_break.criterion for tie_break in rows[0].tie_breaks)
    assert criteria == tie_break_order(format, table_size)


@pytest.mark.parametrize("format", Format)
def test_before_anyone_is_seeded_there_are_no_rows(format):
    assert standings(new_field(format, 0)) == []


def test_after_a_timeout_at_a_larger_table_each_row_says_why_it_stands_there():
    assert order(written(SWISS, 4, "1!>4>3>2", table_size=4)) == [
        (4, 1, Criterion.POINTS),
        (3, 2, Criterion.PLACES),
        (2, 3, Criterion.OPPONENTS_WIN_RATE),
        (1, 4, None),
    ]


def test_places_count_the_share_of_opponents_beaten():
    places = rows_of(written(SWISS, 4, "1>2=3>4", "2>1>3", table_size=4))[2].tie_breaks[1]
    assert [(term.part, term.whole) for term in places.terms] == [(Fraction(3, 2), 3), (2, 2)]
    assert places.value == Fraction(3, 4)


def test_sonneborn_berger_favours_wins_over_stronger_players():
    field = written(ROUND_ROBIN, 4, "4>1 2>3", "3>4 1>2", "2>4 1>3")
    assert order(field) == [
        (1, 1, Criterion.SONNEBORN_BERGER),
        (2, 2, Criterion.POINTS),
        (4, 3, Criterion.SONNEBORN_BERGER),
        (3, 4, None),
    ]
    terms = rows_of(field)[1].tie_breaks[0].terms
    assert [(term.opponent, term.value) for term in terms] == [(2, 6), (3, 3)]


def test_head_to_head_parts_those_who_are_still_tied():
    field = written(SWISS, 4, "2>1 4>3", "1>4 3>2", "1>3 2>4")
    assert order(field)[:2] == [(2, 1, Criterion.HEAD_TO_HEAD), (1, 2, Criterion.POINTS)]
    assert rows_of(field)[2].tie_breaks[1].terms == (Term(1, 1, Fraction(1)),)


def test_players_equal_on_everything_share_a_rank():
    field = written(ROUND_ROBIN, 4, "1>2 3>4", "2>3 1>4", "3>1 2>4")
    assert [(row.rank, row.is_rank_shared) for row in standings(field)] == [
        *[(1, True)] * 3,
        (4, False),
    ]


def test_a_bye_in_a_round_robin_counts_for_nothing():
    field = play(new_field(ROUND_ROBIN, 5), 3)
    resting = rows_of(field)[1]
    assert (resting.rounds[0].result, resting.points, resting.wins) == (Result.REST, 6, 2)
    with_no_byes = replace(field, results=tuple(each for each in field.results if not each.is_bye))
    assert [replace(row, rounds=()) for row in standings(field)] == [
        replace(row, rounds=()) for row in standings(with_no_byes)
    ]


def test_opponents_of_the_withdrawn_lose_nothing_by_it():
    # Player 4 beats 1, and then either loses to 3 and 2 or withdraws.
    field = play(new_field(ROUND_ROBIN, 4), 1, lambda table: (2, 1))
    stayed, left = rows_of(play(field, 2)), rows_of(play(without(field, 4), 2))
    assert left[4].points == 3
    assert left[2].rounds[2].result == Result.WALKOVER
    for player in 1, 2, 3:
        assert left[player].points == stayed[player].points
        assert left[player].tie_breaks == stayed[player].tie_breaks


def test_someone_who_withdraws_keeps_their_points_and_can_win():
    field = without(written(SWISS, 4, "1>2 3>4", "1>3 2>4", "2=3 4"), 1)
    assert order(field)[0] == (1, 1, Criterion.POINTS)
