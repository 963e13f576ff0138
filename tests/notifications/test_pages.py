from urllib.parse import urlencode

import pytest
from django.contrib.staticfiles import finders
from django.http import QueryDict

from cardgames.notifications import preferences
from cardgames.notifications.forms import PreferencesForm
from cardgames.notifications.models import Preferences
from cardgames.notifications.recipients import Recipient
from tests.matches.playing import wait, work
from tests.notifications.factories import YOUR_TURN, waiting_for, with_address, with_push
from tests.play.pages import client_for

HOURS = {"quiet_from": "22:00", "quiet_until": "08:00"}


@pytest.mark.parametrize("path", ["/inbox/", "/settings/notices/"])
def test_a_stranger_is_sent_to_log_in(client, path):
    assert client.get(path).url.startswith("/accounts/login/")


def test_the_header_counts_what_is_unread_until_the_inbox_is_opened(mina, omar, ines):
    client = client_for(mina)
    waiting_for(mina, omar)
    waiting_for(mina, omar)
    assert "Inbox, 2 unread" in client.get("/").text
    assert client.get("/inbox/").text.count(YOUR_TURN) == 2
    assert "Inbox, 2 unread" not in client.get("/").text
    assert "Nothing is waiting for you" in client_for(ines).get("/inbox/").text


def test_each_kind_goes_only_by_the_ways_chosen(smtp, pushes, clock, mina, omar):
    client = with_push(with_address(mina), pushes)
    client.post("/settings/notices/", {"turn": "push", "deadline": "mail", **HOURS})
    waiting_for(mina, omar)
    wait(clock, minutes=1)
    wait(clock, days=2)
    assert [push["title"] for push in pushes.received] == [YOUR_TURN]
    assert smtp.subjects == ["Your time is running out in Earthquake with omar."]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"quiet_until": "22:00"}, "not the same as the start"),
        ({"quiet_from": "25:00"}, "Enter a valid time"),
        ({"turn": "pigeon"}, "pigeon is not one of the available choices"),
    ],
)
def test_a_bad_choice_is_named_and_nothing_is_saved(mina, fault, cause):
    page = client_for(mina).post("/settings/notices/", {"has_quiet_hours": "on"} | HOURS | fault)
    assert cause in page.text
    assert not Preferences.objects.exists()


@pytest.mark.parametrize(
    ("zone", "stored"), [("Asia/Calcutta", "Asia/Calcutta"), ("Mars/Olympus", ""), ("", "")]
)
def test_the_browser_reports_its_time_zone(mina, zone, stored):
    answer = client_for(mina).post("/settings/time-zone/", {"time_zone": zone})
    mina.refresh_from_db()
    assert (answer.status_code, mina.time_zone) == (200 if stored else 400, stored)


def test_a_test_notice_goes_every_way_that_works_or_says_that_none_does(smtp, pushes, mina):
    assert (
        "nowhere to send it" in client_for(mina).post("/settings/notices/test/", follow=True).text
    )
    with_push(with_address(mina), pushes).post("/settings/notices/test/")
    work()
    assert smtp.subjects == [pushes.received[0]["title"]]


def test_the_manifest_names_icons_that_exist(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert all(finders.find(icon["src"].removeprefix("/static/")) for icon in manifest["icons"])


def test_the_kinds_are_grouped_with_turns_first(mina):
    page = client_for(mina).get("/settings/notices/").text
    order = ["Your turns", "It is your turn", "Your matches", "A match is over"]
    order += ["An invitation or", "Someone at your table leaves", "A friend request"]
    assert sorted(order, key=page.index) == order


@pytest.mark.parametrize(("has_server", "is_guest"), [(False, False), (True, True)])
def test_mail_that_cannot_work_is_not_offered_and_saving_leaves_it_as_it_was(
    settings, mina, has_server, is_guest
):
    settings.MAIL_ENABLED, mina.is_guest = has_server, is_guest
    mina.save()
    page = client_for(mina).get("/settings/notices/").text
    assert ('value="mail"' in page, 'value="push"' in page) == (False, True)
    client_for(mina).post("/settings/notices/", HOURS)
    assert Preferences.objects.get().ways["turn"] == ["mail", "webhook"]


def test_saving_choices_does_not_undo_an_unsubscription_that_came_meanwhile(mina):
    form = PreferencesForm(Recipient(mina), QueryDict(urlencode(HOURS)))
    preferences.update(mina, is_unsubscribed=True)
    assert form.is_valid()
    form.save()
    assert Preferences.objects.get().is_unsubscribed
