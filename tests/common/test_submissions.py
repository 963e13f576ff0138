"""The guard against a form that is sent twice. `tests/test_forms.py` tries it on every form."""

import asyncio
from copy import deepcopy
from datetime import timedelta
from functools import partial
from threading import Event
from urllib.parse import urlencode

import pytest
from asgiref.sync import sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardgames.accounts.blocks import is_blocked
from cardgames.accounts.models import User
from cardgames.asgi import application
from cardgames.common.models import Submission
from cardgames.common.submissions import middleware
from cardgames.common.submissions.claims import REPEAT_WINDOW
from cardgames.common.submissions.tags import KEY_FIELD
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches.models import Match
from games import registry
from tests.accounts.login_steps import is_logged_in
from tests.conftest import PASSWORD
from tests.form_buttons import browser_of, button_for
from tests.notifications.factories import waiting_for
from tests.play.pages import PATIENCE_SECONDS
from tests.threads import together

PLAY = "/games/earthquake/play/"


def play_button(client):
    return button_for(client, PLAY, "/games/<slug>/play/")


def new_deck(client):
    return button_for(client, "/decks/", "/decks/<slug>/new/")


def twin_of(client):
    twin = browser_of()
    twin.cookies = deepcopy(client.cookies)
    return twin


@pytest.mark.django_db(transaction=True)
def test_requests_at_the_same_moment_make_one_guest_and_all_get_the_login():
    button = play_button(client := browser_of())
    clients = [twin_of(client) for _ in range(4)]
    answers = together(*(partial(button.press, each, name="Sam") for each in clients))
    assert {answer.url for answer in answers} == {Match.objects.get().get_absolute_url()}
    assert User.objects.count() == 1
    assert all(map(is_logged_in, clients))


@pytest.mark.django_db(transaction=True)
async def test_a_post_whose_browser_hangs_up_still_finishes_for_its_repeat(monkeypatch):
    client = browser_of()
    button = await sync_to_async(play_button)(client)
    has_begun, may_finish, play_a_bot = Event(), Event(), lifecycle.play_a_bot

    def slowly(*arguments):
        has_begun.set()
        may_finish.wait(PATIENCE_SECONDS)
        return play_a_bot(*arguments)

    monkeypatch.setattr(lifecycle, "play_a_bot", slowly)
    body = urlencode(button.fields | {"name": "Sam"}).encode()
    headers = {
        "host": "testserver",
        "content-type": "application/x-www-form-urlencoded",
        "content-length": str(len(body)),
        "cookie": f"csrftoken={client.cookies['csrftoken'].value}",
    }
    scope = {"type": "http", "method": "POST", "path": PLAY, "client": ("127.0.0.1", 0)}
    first = ApplicationCommunicator(
        application, scope | {"headers": [(k.encode(), v.encode()) for k, v in headers.items()]}
    )
    await first.send_input({"type": "http.request", "body": body})
    assert await asyncio.to_thread(has_begun.wait, PATIENCE_SECONDS)
    await first.send_input({"type": "http.disconnect"})
    await first.receive_nothing()
    may_finish.set()
    await first.wait(PATIENCE_SECONDS)
    monkeypatch.setattr(middleware, "MAX_WAIT_SECONDS", 0)
    again = await sync_to_async(button.press)(client, name="Sam")
    assert again.status_code == 302
    assert await sync_to_async(is_logged_in)(client)
    assert await Match.objects.acount() == 1


def test_a_form_that_is_drawn_again_acts_again(mina):
    client = browser_of(mina)
    assert len({new_deck(client).press(client).url for _ in range(2)}) == 2


def test_the_same_form_acts_again_later_and_its_old_row_goes(clock, mina):
    button = new_deck(client := browser_of(mina))
    first = button.press(client).url
    clock.shift(REPEAT_WINDOW - timedelta(seconds=1))
    assert button.press(client).url == first
    clock.shift(timedelta(seconds=1))
    assert button.press(client).url != first
    assert Submission.objects.count() == 1


def test_the_same_form_acts_again_after_another(mina, omar):
    client, profile = browser_of(mina), "/players/omar/"
    block = button_for(client, profile, "/players/<name>/block/")
    block.press(client)
    button_for(client, profile, "/players/<name>/unblock/").press(client)
    block.press(client)
    assert is_blocked(mina.pk, omar.pk)


def test_a_script_that_sends_no_key_means_each_request(mina):
    button = new_deck(client := browser_of(mina))
    del button.fields[KEY_FIELD]
    assert len({button.press(client).url for _ in range(2)}) == 2


def test_an_invalid_form_can_be_corrected(mina):
    button = button_for(client := browser_of(), "/accounts/login/", "/accounts/login/")
    assert "do not match" in button.press(client, login="mina", password="a slip").text
    button.press(client, login="mina", password=PASSWORD)
    assert is_logged_in(client)


def test_a_refused_form_can_be_sent_again_unchanged(mina, omar):
    table = lifecycle.open_table(mina, registry.get("earthquake"), most_seats=3, clock="none")
    seating.sit(table.pk, omar, table.token)
    client = browser_of(mina)
    start = button_for(client, table.get_absolute_url(), "/tables/<table_id>/start/")
    seating.leave(table.pk, omar)
    start.press(client)
    assert not Match.objects.exists()
    seating.sit(table.pk, omar, table.token)
    start.press(client)
    assert Table.objects.get().match


def test_a_form_with_another_file_is_no_repeat(mina):
    client = browser_of(mina)
    button = button_for(client, "/decks/solarcards/import/", "/decks/<slug>/import/")
    for text in (b"Pluto", b"Pluto", b"Ceres"):
        button.press(client, file=SimpleUploadedFile("deck.txt", text), unfinished="yes")
    assert sorted(deck.cards for deck in mina.decks.all()) == [["ceres"], ["pluto"]]


def test_a_login_is_not_handed_to_another_browser_that_sends_the_same_fields(mina):
    client, other = browser_of(), browser_of()
    button = button_for(client, "/accounts/login/", "/accounts/login/")
    other.get("/accounts/login/")
    for each in (client, other):
        answer = button.press(each, login="mina", password=PASSWORD)
    assert (answer.status_code, is_logged_in(other)) == (403, False)


def test_a_repeat_is_told_if_the_first_never_finishes(monkeypatch, mina):
    monkeypatch.setattr(middleware, "MAX_WAIT_SECONDS", 0)
    button = new_deck(client := browser_of(mina))
    button.press(client)
    Submission.objects.update(response="")
    assert "You have sent this already" in button.press(client).text
    assert mina.decks.count() == 1


def test_a_move_does_not_pay_for_the_guard(mina, omar):
    client, page = browser_of(mina), waiting_for(mina, omar).get_absolute_url()
    button = button_for(client, page, "/matches/<match_id>/moves/")
    with CaptureQueriesContext(connection) as queries:
        assert button.press(client).url == page
    assert not [query for query in queries if "common_submission" in query["sql"]]
