"""Frequent queries never scan a whole table that grows with the site's age."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client

from cardgames.accounts.models import User
from cardgames.matches.timing import live_clocks
from cardgames.members import friend_requests
from cardgames.members.personal_data import retention
from cardgames.notifications.kinds import declared
from cardgames.notifications.notify import withdraw
from cardgames.notifications.outbox import enqueue, worker
from tests.matches.playing import start
from tests.play.pages import client_for

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plans.")


@contextmanager
def scanning_nothing():
    statements = []

    def note(execute, sql, parameters, *rest):
        if sql.startswith(("SELECT", "UPDATE", "DELETE")):
            statements.append((sql, parameters))
        return execute(sql, parameters, *rest)

    with connection.execute_wrapper(note):
        yield
    assert statements
    with connection.cursor() as cursor:
        for sql, parameters in statements:
            plan = cursor.execute(f"EXPLAIN QUERY PLAN {sql}", parameters).fetchall()
            assert not [step for *_ids, step in plan if step.startswith("SCAN")], sql


@pytest.mark.parametrize("path", ["/players/OMAR/", "/friends/", "/inbox/", "/settings/"])
def test_a_page_scans_nothing(mina, omar, path):
    friend_requests.ask(omar, mina)
    start(mina, omar)
    with scanning_nothing():
        assert client_for(mina).get(path).status_code == 200


def test_checking_a_guests_name_scans_nothing(mina):
    with scanning_nothing():
        assert "A member goes by" in Client().post("/games/earthquake/play/", {"name": "Mina"}).text


def test_withdrawing_a_notice_from_everyone_scans_nothing(db):
    with scanning_nothing():
        withdraw(declared()["invitation"], "a-table")


def test_the_loops_jobs_scan_nothing(settings, clock, mina, omar):
    settings.MAIL_ENABLED = True
    User.objects.create_user("guest-1", is_guest=True)
    friend_requests.ask(omar, mina)
    clock.shift(timedelta(days=retention.IDLE_GUEST_DAYS))
    with scanning_nothing():
        retention.run()
        live_clocks.run()
        enqueue.run()
        worker.run()
        worker.drain("mail")
