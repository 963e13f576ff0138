from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.common.refusals import Refused
from cardgames.matches.history.positions import all_positions
from cardgames.matches.timing import absences
from cardgames.matches.timing.clocks import Clock, time_allowed
from cardgames.notifications.models import Notice
from tests.games.earthquake.positions import position as earthquake
from tests.games.solarcards.positions import position as solarcards
from tests.matches.playing import (
    BOT,
    causes,
    finish_turn,
    move,
    mover,
    position,
    seat_of,
    start,
    wait,
    work,
)

pytestmark = pytest.mark.usefixtures("clock")

HANDS = earthquake("4 wizard, 3 elf", "4 goblin, 3 soldier", draw="8 skeleton, 8 elf, 8 goblin")


def time_left(match, seat=0):
    return seat_of(match, seat).due_at - timezone.now()


@pytest.mark.parametrize(
    ("pace", "turn", "window"),
    [
        (Clock.LIVE, timedelta(seconds=60), timedelta(seconds=10)),
        (Clock.ONE_DAY, timedelta(days=1), timedelta(hours=6)),
        (Clock.THREE_DAYS, timedelta(days=3), timedelta(hours=12)),
        (Clock.SEVEN_DAYS, timedelta(days=7), timedelta(hours=12)),
        (Clock.NONE, None, timedelta(hours=12)),
    ],
)
def test_each_clock_allows_its_time_for_a_turn_and_for_a_window(pace, turn, window):
    assert (time_allowed(pace, "turn"), time_allowed(pace, "reaction")) == (turn, window)


def test_only_the_seat_to_move_has_a_deadline(mina, omar):
    match = start(mina, omar, state=HANDS, clock=Clock.THREE_DAYS)
    assert (time_left(match), seat_of(match, 1).due_at) == (timedelta(days=3), None)
    finish_turn(match)
    assert (seat_of(match, 0).due_at, time_left(match, 1)) == (None, timedelta(days=3))


@pytest.mark.parametrize(("used", "left"), [(20, 40), (58, 15)])
def test_a_turn_has_one_deadline_but_a_move_leaves_time_for_the_next(mina, omar, clock, used, left):
    match = start(mina, omar, state=HANDS, clock=Clock.LIVE)
    wait(clock, seconds=used)
    move(match)
    assert time_left(match) == timedelta(seconds=left)


def test_a_deadline_fires_once_and_a_stand_in_plays_the_whole_turn(mina, omar, clock):
    match = start(mina, omar, state=HANDS, clock=Clock.ONE_DAY)
    wait(clock, hours=23, minutes=59)
    assert causes(match) == []
    wait(clock, minutes=1)
    assert causes(match) == ["timeout", "timeout"]
    assert (seat_of(match, 0).missed_turns, mover(match)) == (1, 1)


def test_a_timeout_is_a_legal_move_that_replays(mina, omar, clock):
    match = start(mina, omar, clock=Clock.LIVE)
    wait(clock, seconds=60)
    match.refresh_from_db()
    assert set(causes(match)) == {"timeout"}
    assert list(all_positions(match))[-1] == position(match)


def test_three_missed_turns_in_a_row_resign(mina, omar, clock):
    match = start(mina, omar, state=HANDS, clock=Clock.LIVE)
    for _turn in range(2):
        wait(clock, seconds=60)
        finish_turn(match)
    assert not match.ended
    wait(clock, seconds=60)
    match.refresh_from_db()
    assert (match.ended, seat_of(match, 1).place) == ("resigned", 1)


def test_a_move_of_your_own_wipes_out_your_missed_turns(mina, omar, clock):
    match = start(mina, omar, state=HANDS, clock=Clock.LIVE)
    wait(clock, seconds=60)
    finish_turn(match)
    move(match)
    assert seat_of(match, 0).missed_turns == 0


def test_downtime_is_given_back(mina, omar, clock):
    match = start(mina, omar, state=HANDS, clock=Clock.ONE_DAY)
    work()
    wait(clock, hours=19)
    clock.shift(timedelta(days=2))
    work()
    assert (causes(match), time_left(match)) == ([], timedelta(hours=5))
    wait(clock, hours=5)
    assert causes(match) == ["timeout", "timeout"]


@pytest.mark.parametrize("jump", [timedelta(hours=-2), timedelta(days=-3650), timedelta(hours=2)])
def test_bots_move_and_downtime_is_given_back_whichever_way_the_clock_jumps(
    mina, omar, clock, settings, jump
):
    settings.BOT_PAUSE = 30
    live, slow = (start(mina, omar, state=HANDS, clock=pace) for pace in ("live", "1d"))
    against_a_bot = start(BOT, mina, state=HANDS)
    wait(clock, seconds=20)
    clock.shift(jump)
    work()
    assert (time_left(live).seconds, time_left(slow)) == (40, timedelta(days=1, seconds=-20))
    clock.shift(timedelta(seconds=62))
    work()
    assert (causes(live), time_left(live).seconds) == ([], 40)
    assert causes(against_a_bot)
    wait(clock, seconds=40)
    assert causes(live)
    assert not Notice.objects.filter(due_at__gt=timezone.now() + timedelta(hours=1)).exists()


def test_a_move_made_just_after_the_clock_went_back_keeps_its_whole_time(mina, omar, clock):
    match = start(mina, omar, state=HANDS, clock=Clock.ONE_DAY)
    wait(clock, minutes=1)
    clock.shift(timedelta(days=-3650))
    finish_turn(match)
    work()
    assert time_left(match, 1) == timedelta(days=1)


@pytest.fixture
def unclocked(mina, omar):
    return start(mina, omar, state=HANDS)


def test_with_no_clock_nothing_happens_by_itself(unclocked, clock):
    wait(clock, days=400)
    assert causes(unclocked) == []


@pytest.mark.parametrize("act", [absences.replace_silent_players, absences.cancel_silent_match])
def test_only_those_who_have_waited_a_week_may_end_a_silence(unclocked, clock, act):
    wait(clock, days=6)
    with pytest.raises(Refused, match="waited 7 days"):
        act(unclocked.pk, 1)
    wait(clock, days=1)
    with pytest.raises(Refused, match="waited 7 days"):
        act(unclocked.pk, 0)


def test_a_bot_takes_over_a_silent_seat_until_its_player_returns(unclocked, clock):
    wait(clock, days=7)
    absences.replace_silent_players(unclocked.pk, 1)
    work()
    finish_turn(unclocked)
    absences.take_seat_back(unclocked.pk, 0)
    work()
    move(unclocked, seat=0)
    assert causes(unclocked) == ["bot", "bot", "person", "person", "person"]


def test_a_silent_match_can_be_ended_with_no_winner(unclocked, clock):
    wait(clock, days=7)
    absences.cancel_silent_match(unclocked.pk, 1)
    unclocked.refresh_from_db()
    assert unclocked.ended == "cancelled"
    assert [(s.place, s.to_move) for s in unclocked.seats.all()] == [(None, False)] * 2


def test_a_resigned_seat_cannot_be_taken_back(mina, omar, ines):
    match = start(mina, omar, ines)
    move(match, "resign", seat=0)
    with pytest.raises(Refused, match="no longer"):
        absences.take_seat_back(match.pk, 0)


@pytest.fixture
def unopposed(mina, omar):
    """Omar can do nothing, so Mina has one turn after another."""
    state = solarcards("io europa titan rhea dione || tethys mimas oberon", "| metis")
    return start(mina, omar, slug="solarcards", state=state, clock=Clock.LIVE)


def test_a_second_turn_in_a_row_has_its_whole_time(unopposed, clock):
    wait(clock, seconds=50)
    move(unopposed, "summon:io")
    assert (mover(unopposed), time_left(unopposed)) == (0, timedelta(seconds=60))


def test_a_stand_in_plays_one_turn_even_if_the_next_is_the_same_seats(unopposed, clock):
    wait(clock, seconds=60)
    assert causes(unopposed) == ["timeout"]
    assert (seat_of(unopposed, 0).missed_turns, time_left(unopposed)) == (1, timedelta(seconds=60))
