from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.common.refusals import Refused
from cardgames.matches.timing import absences
from cardgames.matches.timing.clocks import Clock
from cardgames.members import vacations
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import causes, finish_turn, seat_of, start, wait
from tests.play.pages import client_for

pytestmark = pytest.mark.usefixtures("clock")

HANDS = earthquake("4 wizard, 3 elf", "4 goblin, 3 soldier")


def time_left(match, seat=0):
    return seat_of(match, seat).due_at - timezone.now()


@pytest.fixture
def match(mina, omar, clock):
    """Mina has five hours left."""
    match = start(mina, omar, state=HANDS, clock=Clock.ONE_DAY)
    wait(clock, hours=19)
    return match


def test_going_away_and_coming_back_three_times_leaves_the_same_five_hours(match, mina, clock):
    for _trip in range(3):
        vacations.begin(mina.pk, 7)
        wait(clock, days=2)
        vacations.end(mina.pk)
        assert time_left(match) == timedelta(hours=5)
    assert vacations.days_left(mina) == 24


def test_a_vacation_ends_by_itself(match, mina, clock):
    vacations.begin(mina.pk, 10)
    wait(clock, days=10, hours=4)
    mina.refresh_from_db()
    assert (mina.is_away, causes(match)) == (False, [])
    wait(clock, hours=1)
    assert causes(match) == ["timeout", "timeout"]


def test_a_turn_that_comes_during_a_vacation_has_its_whole_time_after_it(match, omar, clock):
    vacations.begin(omar.pk, 10)
    finish_turn(match)
    assert time_left(match, 1) == timedelta(days=11)
    wait(clock, days=3)
    vacations.end(omar.pk)
    assert time_left(match, 1) == timedelta(days=1)


def test_a_vacation_does_not_stop_a_live_clock(mina, omar):
    match = start(mina, omar, state=HANDS, clock=Clock.LIVE)
    vacations.begin(mina.pk, 1)
    assert time_left(match) == timedelta(seconds=60)


def test_nobody_on_vacation_is_replaced_for_their_silence(mina, omar, clock):
    match = start(mina, omar, state=HANDS)
    vacations.begin(mina.pk, 14)
    wait(clock, days=8)
    with pytest.raises(Refused):
        absences.replace_silent_players(match.pk, 1)


def test_there_are_thirty_days_in_any_year(mina, clock):
    client = client_for(mina)
    assert "at least a day" in client.post("/settings/vacation/", {"days": 0}).text
    assert "at most 30 days" in client.post("/settings/vacation/", {"days": 31}).text
    client.post("/settings/vacation/", {"days": 25})
    assert "You are on vacation" in client.get("/").text
    with pytest.raises(Refused, match="already on vacation"):
        vacations.begin(mina.pk, 1)
    wait(clock, days=100)
    assert "only 5 days" in client.post("/settings/vacation/", {"days": 6}).text
    wait(clock, days=290)
    assert vacations.days_left(mina) == 30
