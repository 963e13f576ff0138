from datetime import timedelta

import pytest

from cardgames.common.refusals import Refused
from cardgames.matches.timing import absences
from cardgames.members import vacations
from cardgames.notifications.models import Notice
from tests.matches.playing import BOT, move, start, wait, work
from tests.notifications.factories import YOUR_TURN, inbox_of, waiting_for
from tests.play.pages import client_for

pytestmark = pytest.mark.usefixtures("clock")

WARNING = "Move in Earthquake with omar, or they may end it or give a bot your seat."
MAY_ACT = "After a week’s wait, you may end Earthquake with mina, or let a bot take over."


@pytest.fixture
def match(mina, omar):
    return waiting_for(mina, omar, clock="none")


def test_the_silent_are_warned_a_day_before_the_others_may_act(clock, match, mina, omar):
    wait(clock, days=5, hours=23)
    assert inbox_of(mina) == [YOUR_TURN]
    wait(clock, hours=1)
    assert (inbox_of(mina), MAY_ACT in inbox_of(omar)) == ([WARNING], False)
    wait(clock, days=1)
    assert inbox_of(omar) == [MAY_ACT]
    wait(clock, days=1)
    assert not Notice.objects.filter(is_read=False).exists()


def test_a_move_takes_back_both_notices_and_the_next_silence_is_told_afresh(
    clock, match, mina, omar
):
    wait(clock, days=7)
    assert (inbox_of(mina), inbox_of(omar)) == ([WARNING], [MAY_ACT])
    move(match)
    assert inbox_of(mina) == inbox_of(omar) == []
    wait(clock, days=6)
    assert inbox_of(mina) == [WARNING]


@pytest.mark.parametrize("planned", [10, 20])
def test_a_silence_counts_from_the_end_of_a_vacation(clock, match, mina, planned):
    vacations.begin(mina.pk, planned)
    wait(clock, days=10)
    vacations.end(mina.pk)
    wait(clock, days=5)
    assert WARNING not in inbox_of(mina)
    wait(clock, days=1, hours=23)
    assert inbox_of(mina) == [WARNING]
    with pytest.raises(Refused, match="waited 7 days"):
        absences.replace_silent_players(match.pk, 1)
    wait(clock, hours=1)
    absences.replace_silent_players(match.pk, 1)


def may_act(match, omar):
    return "Let a bot take over" in client_for(omar).get(match.get_absolute_url()).text


def test_a_vacation_pauses_a_silence_for_as_long_as_it_lasts(clock, match, mina, omar):
    wait(clock, days=5)
    vacations.begin(mina.pk, 10)
    wait(clock, days=3)
    vacations.end(mina.pk)
    wait(clock, days=1, hours=23)
    assert not may_act(match, omar)
    wait(clock, hours=1)
    assert may_act(match, omar)


def test_a_vacation_of_two_seconds_buys_no_new_week(clock, match, mina, omar):
    wait(clock, days=7, hours=1)
    wait(clock, days=1)
    Notice.objects.update(is_read=True)
    vacations.begin(mina.pk, 1)
    assert not may_act(match, omar)
    wait(clock, seconds=2)
    vacations.end(mina.pk)
    assert may_act(match, omar)
    wait(clock, minutes=2)
    assert not Notice.objects.filter(is_read=False).exists()


def test_downtime_pauses_a_silence(clock, match, omar):
    wait(clock, days=5)
    clock.shift(timedelta(days=30))
    work()
    wait(clock, days=1, hours=23)
    assert not may_act(match, omar)
    wait(clock, hours=1)
    assert may_act(match, omar)


def test_bots_never_tire_of_waiting(clock, mina):
    waiting_for(mina, BOT, clock="none")
    wait(clock, days=8)
    assert Notice.objects.get().kind == "turn"


def test_a_takeover_is_told_and_is_not_shown_as_a_resignation(clock, match, mina):
    wait(clock, days=7)
    absences.replace_silent_players(match.pk, 1)
    assert inbox_of(mina) == ["A bot has your seat in Earthquake with omar. You can take it back."]
    home = client_for(mina).get("/").text
    assert ("A bot has your seat" in home, "Going on without you" in home) == (True, False)


def test_a_resignation_is_shown_as_one(mina, omar, ines):
    move(start(mina, omar, ines), "resign", seat=0)
    home = client_for(mina).get("/").text
    assert ("A bot has your seat" in home, "Going on without you" in home) == (False, True)


def test_ending_a_match_must_be_confirmed(clock, match, omar):
    wait(clock, days=7)
    page = client_for(omar).get(match.get_absolute_url()).text
    question = page.partition('<details id="end-it"')[2].partition("</details>")[0]
    assert page.count(f"/matches/{match.pk}/end/") == question.count("/end/") == 1
