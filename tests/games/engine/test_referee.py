import pytest
from msgspec.structs import replace

from games.earthquake import GAME
from games.engine import referee
from games.engine.contract import RESIGN, Setup
from games.engine.referee import MAX_MOVES, Ending, IllegalMove, IllegalSetup, Position, Resigned
from tests.games.earthquake.positions import SEED, position


def match(seats=2, scores=()):
    return Position(position("2 elf, prosper", seats=seats, scores=scores), seats)


def after(now, *moves):
    for seat, key in moves:
        now, _ = referee.play(GAME, now, SEED, seat, key)
    return now


@pytest.mark.parametrize(
    ("setup", "problem"),
    [
        (Setup(1), "2 to 8 players"),
        (Setup(2, ("blitz",)), "no option “blitz”"),
        (Setup(3, first_seat=3), "Seat 3 cannot go first: the seats are numbered 0 to 2"),
        (Setup(2, first_seat=-1), "Seat -1 cannot go first"),
    ],
)
def test_a_bad_setup_is_not_dealt(setup, problem):
    with pytest.raises(IllegalSetup, match=problem):
        referee.deal(GAME, setup, SEED)


@pytest.mark.parametrize(
    ("seat", "key", "reason"),
    [
        (1, "set:skeleton:1:0", "not your move"),
        (0, "set:elf:3:0", "not allowed now"),
        (2, RESIGN, "no seat"),
        (-1, RESIGN, "no seat"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(seat, key, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(match(), (seat, key))


def test_only_the_seat_to_act_is_shown_actions():
    shown = [bool(referee.sight(GAME, match(), seat).actions) for seat in (0, 1, None)]
    assert shown == [True, False, False]


@pytest.mark.parametrize(("seat", "places"), [(0, (2, 1)), (1, (1, 2))])
def test_resigning_ends_a_two_seat_match_in_turn_or_out_of_it(seat, places):
    now, events = referee.play(GAME, match(), SEED, seat, RESIGN)
    assert (now.number, events) == (1, (Resigned(seat),))
    assert referee.ending(GAME, now) == Ending("resigned", places)


@pytest.mark.parametrize("key", ["set:elf:1:0", RESIGN])
def test_nobody_acts_once_the_match_is_over(key):
    now = after(match(), (1, RESIGN))
    assert referee.decision(GAME, now).seats == referee.sight(GAME, now, 0).actions == ()
    with pytest.raises(IllegalMove, match="over"):
        after(now, (0, key))


def test_with_more_seats_the_resigned_seat_is_played_on():
    now = after(match(3), (0, RESIGN), (0, "set:elf:1:0"))
    assert (referee.ending(GAME, now), now.number, now.resigned) == (None, 2, (0,))


def test_a_resignation_leaves_the_pending_decision_as_it_was():
    assert referee.decision(GAME, after(match(3), (2, RESIGN))) == referee.decision(GAME, match(3))


def test_nobody_resigns_twice():
    with pytest.raises(IllegalMove, match="already resigned"):
        after(match(3), (1, RESIGN), (1, RESIGN))


def test_the_last_seat_left_wins_and_the_first_to_resign_ranks_last():
    now = after(match(4), (2, RESIGN), (0, RESIGN), (3, RESIGN))
    assert referee.ending(GAME, now) == Ending("resigned", (3, 1, 4, 2))


def test_a_resigned_seat_ranks_last_even_if_it_reaches_the_target():
    now = after(match(3, scores=(95, 10, 20)), (0, RESIGN), (0, "special:prosper"))
    assert referee.ending(GAME, now) == Ending("played", (3, 2, 1), passed_over=(0,))


def test_the_move_limit_ends_a_match_with_no_winner():
    now = replace(match(), number=MAX_MOVES - 1)
    assert referee.ending(GAME, now) is None
    assert referee.ending(GAME, after(now, (0, "set:elf:1:0"))) == Ending("limit", None)


def test_a_win_on_the_last_move_allowed_stands():
    now = replace(match(scores=(95, 0)), number=MAX_MOVES - 1)
    assert referee.ending(GAME, after(now, (0, "special:prosper"))) == Ending("played", (1, 2))
