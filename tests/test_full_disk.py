"""Every page that only reads must answer as usual while nothing can be written."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, connections
from django.test import Client

from cardgames.accounts.auth import recovery
from cardgames.accounts.models import FriendLink
from cardgames.common import optional_writes
from cardgames.decks.models import Deck
from cardgames.lobby.notices import INVITATION
from cardgames.lobby.tables import lifecycle, seating
from cardgames.notifications.notify import notify
from cardgames.realtime import loop
from games import earthquake
from tests.conftest import PASSWORD
from tests.play.pages import client_for
from tests.sample_site import VISITORS, World, outcome
from tests.test_routes import EXPECTED

pytestmark = pytest.mark.django_db(transaction=True)


def execute(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)


@contextmanager
def refusing_writes():
    is_sqlite = connection.vendor == "sqlite"
    setting = "PRAGMA query_only = {}" if is_sqlite else "SET default_transaction_read_only = {}"
    execute(setting.format("on"))
    try:
        yield
    finally:
        execute(setting.format("off"))


@contextmanager
def locked_by_another():
    """Also fails if any statement would wait for the lock for the usual time."""

    def check_wait(run, sql, *rest):
        if sql.startswith(("BEGIN", "INSERT", "UPDATE", "DELETE")):
            (wait,) = connection.connection.execute("PRAGMA busy_timeout").fetchone()
            assert wait == optional_writes.OPTIONAL_WRITE_WAIT_MS, sql
        return run(sql, *rest)

    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite has one lock for all writes.")
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as other:
        other.cursor().execute("BEGIN IMMEDIATE")
        with connection.execute_wrapper(check_wait):
            yield
    assert connection.connection.execute("PRAGMA busy_timeout").fetchone() == (30_000,)


@pytest.fixture(params=[refusing_writes, locked_by_another])
def no_writes(request, monkeypatch):
    monkeypatch.setattr(optional_writes, "OPTIONAL_WRITE_WAIT_MS", 1)
    return request.param


def test_every_page_answers_as_usual_on_the_first_visit_of_the_day(no_writes, monkeypatch):
    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    world = World()
    player = world.table.seats.get(user__username="player").user
    for subject in (world.table.pk, world.match.pk):
        notify(INVITATION, player.pk, subject)
    for session in Session.objects.all():
        yesterdays = session.get_decoded() | {"renewed": "2000-01-01"}
        Session.objects.save(session.pk, yesterdays, session.expire_date)
    cache.clear()
    with no_writes():
        found = {
            (route, visitor): outcome(world.client(visitor).get(world.path(route)))
            for route in EXPECTED
            for visitor in VISITORS
            if visitor == "moderator" or not route.startswith("/admin/")
        }
    assert found == {(route, who): EXPECTED[route][who].split("/")[0] for route, who in found}


def test_what_a_page_left_unwritten_is_written_on_a_later_visit(no_writes, mina):
    client = client_for(mina)
    with no_writes():
        response = client.get("/friends/")
    assert "could not be made just now" in response.text
    assert "sessionid" not in response.cookies
    response = client.get("/friends/")
    assert FriendLink.objects.get().token in response.text
    assert "sessionid" in response.cookies


def test_a_full_live_table_starts_once_it_can_be_saved(no_writes, mina, omar):
    table = lifecycle.open_table(mina, earthquake.GAME, most_seats=2)
    cache.clear()
    seating.sit(table.pk, omar, table.token)
    client = client_for(mina)
    with no_writes():
        assert client.get(table.get_absolute_url()).status_code == 200
    assert client.get(table.get_absolute_url()).url.startswith("/matches/")


@pytest.mark.parametrize("key", ["", "a-key"], ids=["script", "browser"])
def test_a_form_gets_a_page_that_says_the_disk_is_full(mina, key):
    member, stranger = client_for(mina), Client()
    forms = [
        (member, "/games/earthquake/play/", {}),
        (stranger, "/accounts/login/", {"login": "mina", "password": PASSWORD}),
    ]
    for client, path, fields in forms:
        client.raise_request_exception, client.cookies["csrftoken"] = False, "a" * 32
        with refusing_writes():
            response = client.post(path, fields | {"submission_key": key})
        assert (response.status_code, "disk is full" in response.text) == (503, True)


def test_a_session_that_must_be_saved_gets_that_page_too(mina):
    client = client_for(mina)
    client.raise_request_exception = False
    with refusing_writes():
        assert client.get(recovery.make_reset_path(mina)).status_code == 503


def test_sqlites_own_error_for_a_full_disk_is_recognised(mina):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL has no limit that a test can set.")
    execute("PRAGMA max_page_count = 1")
    try:
        with pytest.raises(OperationalError, match="full") as raised:
            Deck.objects.create(owner=mina, slug="solarcards", name="Big", cards=["x" * 9_000_000])
    finally:
        connection.close()
    assert optional_writes.is_unwritable(raised.value)
    assert not optional_writes.is_unwritable(sqlite3.OperationalError("no such table"))
