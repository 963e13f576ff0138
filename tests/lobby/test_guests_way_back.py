"""A guest is told how to get back to their seat, and is shown times that say their zone."""

from datetime import timedelta

import pytest
from django.test import Client

from cardgames.accounts.models import User
from cardgames.chat import send
from cardgames.lobby.tables import lifecycle
from cardgames.members.personal_data import retention
from tests.play.pages import client_for, words

ADVICE = "To get back to this match from another, save your private link"
WAY_BACK = "Open your private link in this browser"


def sit(client, table):
    return client.post(f"/join/{table.token}/", {"name": "Zoë"}).url


def test_a_slow_match_tells_a_guest_of_their_link_until_they_have_seen_it(client, mina, game):
    match = sit(client, lifecycle.open_table(mina, game, most_seats=2, clock="3d"))
    assert ADVICE in words(client.get(match).text)
    assert "private link" not in client_for(mina).get(match).text
    client.get("/accounts/guest/")
    assert ADVICE not in words(client.get(match).text)


def test_a_live_match_has_the_link_in_its_menu_alone(client, table):
    page = words(client.get(sit(client, table)).text)
    assert "Your private link" in page
    assert ADVICE not in page


@pytest.mark.parametrize("seats", [2, 3], ids=["started", "still open"])
def test_the_invitation_tells_a_guest_in_another_browser_the_way_back(client, mina, game, seats):
    table = lifecycle.open_table(mina, game, most_seats=seats, clock="3d")
    assert WAY_BACK not in Client().get(f"/join/{table.token}/").text
    sit(client, table)
    assert WAY_BACK in Client().get(f"/join/{table.token}/").text


def test_the_log_in_page_tells_a_guest_the_way_back(client, db):
    assert WAY_BACK in client.get("/accounts/login/").text


@pytest.mark.parametrize(
    ("zone", "time"), [("", "7 Jan, 12:00 UTC"), ("Asia/Tokyo", "7 Jan, 21:00 JST")]
)
def test_without_javascript_a_time_names_its_zone(clock, mina, table, zone, time):
    User.objects.filter(pk=mina.pk).update(time_zone=zone)
    send.say(table.room_id, mina, "Hello")
    assert time in client_for(mina).get(table.get_absolute_url()).text


def test_a_guest_who_keeps_visiting_is_not_cleared_away(client, db, clock):
    client.post("/games/earthquake/play/", {"name": "Zoë"})
    clock.shift(timedelta(days=retention.IDLE_GUEST_DAYS - 1))
    client.get("/")
    clock.shift(timedelta(days=2))
    retention.run()
    assert User.objects.filter(is_guest=True).exists()
