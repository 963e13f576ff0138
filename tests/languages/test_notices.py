"""What the site sends out is in its reader's language, whoever caused it."""

import json

import pytest
from django.test import Client
from django.utils import translation

from cardgames.clubs import membership
from cardgames.lobby.tables import lifecycle
from cardgames.moderation.staff import reset_links
from cardgames.tournaments import club_posts
from games import registry
from tests import sample_club
from tests.languages.marks import FIRST, SECOND, expected_marks, marks_in, reading
from tests.matches.playing import wait, work
from tests.moderation.factories import make_moderator
from tests.notifications.conftest import (  # noqa: F401
    _the_loop_sends_on_this_thread,
    chat,
    pushes,
    smtp,
)
from tests.notifications.factories import waiting_for, with_address, with_push
from tests.notifications.fake_services import body
from tests.notifications.webhooks.factories import send, with_webhook
from tests.play.pages import client_for

# ruff: noqa: F811


def marks_of_json(received):
    return marks_in(json.dumps(received, ensure_ascii=False))


@pytest.mark.parametrize("language", [FIRST, ""])
def test_mail_and_its_headers(smtp, clock, mina, omar, language):
    with translation.override(SECOND):
        waiting_for(with_address(reading(mina, language)), omar)
        wait(clock, minutes=1)
    (mail,) = smtp.received
    for part in (mail["Subject"], body(mail), body(mail, "html")):
        assert marks_in(part) == expected_marks(language)
    assert mail["Content-Language"] == (language or "en")


def test_a_reset_link_and_the_warning_of_a_moderators(smtp, rf, mina):
    with_address(reading(mina, FIRST))
    stranger = Client(headers={"Accept-Language": SECOND})
    stranger.post("/accounts/password/reset/", {"email": mina.email})
    with translation.override(SECOND):
        reset_links.make(rf.get("/"), make_moderator("milo"), mina)
    work()
    assert [marks_in(mail["Subject"] + body(mail)) for mail in smtp.received] == [{FIRST}] * 2


def test_a_push(pushes, clock, mina, omar):
    with_push(reading(mina, FIRST), pushes)
    with translation.override(SECOND):
        waiting_for(mina, omar)
        wait(clock, minutes=1)
    assert (marks_of_json(pushes.received), pushes.received[0]["lang"]) == ({FIRST}, FIRST)


def test_a_persons_webhook(chat, clock, mina, omar):
    with_webhook(reading(mina, FIRST), chat)
    with translation.override(SECOND):
        waiting_for(mina, omar)
        wait(clock, minutes=1)
    assert marks_of_json(chat.received) == {FIRST}


def test_a_clubs_webhook_keeps_the_language_of_whoever_saved_it(chat, clock, mina):
    club = membership.found(reading(mina, FIRST), "Owls")
    tournament = sample_club.open_tournament(mina)
    tournament.club = club
    page = f"/clubs/{club.pk}/webhook/"
    client_for(mina).post(page, {"address": chat.address()})
    send(clock)
    client_for(reading(mina, SECOND)).post(page, {"action": "test"})
    club_posts.post_new(tournament)
    send(clock, times=2)
    assert list(map(marks_of_json, chat.received)) == [{FIRST}] * 3


@pytest.mark.parametrize(("language", "shown"), [(FIRST, FIRST), ("", SECOND)])
def test_an_invitations_preview_is_its_hosts_or_else_the_fetchers(mina, language, shown):
    table = lifecycle.open_table(reading(mina, language), registry.get("earthquake"), most_seats=2)
    fetcher = Client(headers={"User-Agent": "Discordbot", "Accept-Language": SECOND})
    assert marks_in(fetcher.get(f"/join/{table.token}/").text) == {shown}
