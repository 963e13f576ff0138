from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.matches.timing.clocks import Clock
from games.earthquake import GAME
from games.engine.presenter.staging import milliseconds_of
from tests.games.earthquake.positions import events_of
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import BOT, move, seat_of, start
from tests.play.pages import client_for

pytestmark = pytest.mark.usefixtures("clock", "timed_staging")

STATE = earthquake("wizard, earthquake, 5 elf", "7 goblin", seats=3, sets={1: "4 soldier"})
FIRST, LAST = "set:wizard:1:0", "special:earthquake"
LAST_EVENTS = events_of(STATE, FIRST, LAST)[len(events_of(STATE, FIRST)) :]
STAGING = timedelta(milliseconds=milliseconds_of(GAME.staging.beats(tuple(LAST_EVENTS), None)))


def time_given_to_the_next_seat(*players, **terms):
    match = start(*players, state=STATE, **terms)
    move(match, FIRST)
    move(match, LAST)
    return seat_of(match, 1).due_at - timezone.now()


def choose_speed(user, speed, **more):
    return client_for(user).post("/settings/speed/", {"staging_speed": speed, **more})


@pytest.mark.parametrize(
    ("setting", "pause"), [(0.1, STAGING), (60, timedelta(seconds=60)), (0, timedelta())]
)
def test_a_bot_waits_until_the_last_move_is_staged_unless_it_is_set_not_to(
    mina, settings, setting, pause
):
    settings.BOT_PAUSE = setting
    assert timedelta(seconds=1) < STAGING
    assert time_given_to_the_next_seat(mina, BOT, BOT) == pause


def test_bots_keep_up_with_a_quick_person_only_if_nobody_else_is_playing(mina, omar, settings):
    settings.BOT_PAUSE = 0.1
    choose_speed(mina, 2)
    assert time_given_to_the_next_seat(mina, BOT, BOT) == STAGING / 2
    assert time_given_to_the_next_seat(mina, BOT, omar) == STAGING


def test_staging_takes_no_time_from_a_live_clock(mina, omar):
    live = time_given_to_the_next_seat(mina, omar, BOT, clock=Clock.LIVE)
    assert live == timedelta(seconds=60) + STAGING
    assert time_given_to_the_next_seat(mina, omar, BOT, clock=Clock.ONE_DAY) == timedelta(days=1)


def test_the_speed_is_chosen_at_the_table_and_reaches_the_stage(mina):
    address = start(mina, BOT).get_absolute_url()
    assert 'data-speed="1"' in client_for(mina).get(address).text
    assert choose_speed(mina, 2, next=address).url == address
    assert 'data-speed="2"' in client_for(mina).get(address).text


@pytest.mark.parametrize("speed", ["0", "3", "quick", ""])
def test_a_speed_that_is_not_offered_changes_nothing(mina, speed):
    assert choose_speed(mina, speed).url == "/settings/"
    assert User.objects.get(pk=mina.pk).staging_speed == 1
