from datetime import UTC, datetime, time

import pytest

from cardgames.matches.timing.clocks import Clock
from cardgames.notifications.models import Delivery
from cardgames.notifications.recipients import Recipient
from tests.matches.playing import finish_turn, wait, work
from tests.notifications.factories import (
    YOUR_TURN,
    prefers,
    waiting_for,
    window,
    with_address,
    with_push,
)
from tests.notifications.fake_services import body
from tests.play.pages import client_for


@pytest.fixture
def mina(mina):
    """It is 23:00 for her, and she is quiet from 22:00 until 08:00."""
    mina.time_zone = "Australia/Sydney"
    prefers(mina, has_quiet_hours=True)
    return with_address(mina)


def test_the_nights_turns_become_one_morning_mail_that_outlasts_a_refusing_server(
    smtp, clock, mina, omar, admin_client
):
    matches = []
    for _turn in range(6):
        matches.append(waiting_for(mina, omar))
        wait(clock, hours=1)
    finish_turn(matches.pop())
    wait(clock, hours=2, minutes=59)
    assert not Delivery.objects.exists()

    smtp.is_refusing = True
    for _minute in range(10):
        wait(clock, minutes=1)
    finish_turn(matches.pop())
    failures = admin_client.get("/admin/notifications/delivery/?status__exact=retrying")
    assert "Try again later" in failures.text
    assert Delivery.objects.get().attempts == 5

    smtp.is_refusing = False
    wait(clock, minutes=8)
    wait(clock, hours=1)
    (mail,) = smtp.received
    assert mail["Subject"] == "4 things are waiting for you"
    assert all(match.get_absolute_url() in body(mail) for match in matches)


def test_what_would_run_out_before_morning_goes_at_once_and_silently(pushes, clock, mina, omar):
    with_push(mina, pushes)
    waiting_for(mina, omar)
    match = window(omar, mina, "void", clock=Clock.ONE_DAY)
    wait(clock, minutes=1)
    (push,) = pushes.received
    assert (push["url"], push["silent"]) == (match.get_absolute_url(), True)
    assert push["body"] == "You have until 05:00 AEDT on Tuesday 8 January."


def test_turning_quiet_hours_off_releases_what_they_held(smtp, clock, mina, omar):
    waiting_for(mina, omar)
    wait(clock, hours=1)
    choices = {"turn": "mail", "quiet_from": "22:00", "quiet_until": "08:00"}
    client_for(mina).post("/settings/notices/", choices)
    work()
    assert smtp.subjects == [YOUR_TURN]


@pytest.mark.parametrize(
    ("hours", "now", "end"),
    [
        ((22, 8), "01-07 21:59", None),
        ((22, 8), "01-07 22:00", "01-08 08:00"),
        ((22, 8), "01-08 07:59", "01-08 08:00"),
        ((22, 8), "01-08 08:00", None),
        ((9, 17), "01-08 12:00", "01-08 17:00"),
        ((9, 17), "01-08 18:00", None),
        ((22, 8), "03-30 23:00", "03-31 07:00"),
        ((22, 8), "10-26 23:00", "10-27 08:00"),
    ],
)
def test_quiet_hours_follow_the_readers_own_clock(mina, hours, now, end):
    def utc(text):
        return text and datetime.fromisoformat(f"2030-{text}").replace(tzinfo=UTC)

    mina.time_zone = "Europe/London"
    prefers(mina, quiet_from=time(hours[0]), quiet_until=time(hours[1]))
    assert Recipient(mina).quiet_until(utc(now)) == utc(end)
