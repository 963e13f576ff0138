"""Counts the queries of every page. `queries.txt` is the table of how many each may make."""

from pathlib import Path

import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction

from cardgames.realtime import loop
from tests.growing_site import GrowingWorld
from tests.play.pages import HTMX
from tests.test_routes import EXPECTED as ANSWERS

HEADERS = {"page": {}, "htmx": HTMX}
# A search for part of a name reads every name, and the admin counts all that it lists.
READ_EVERYTHING = ("/friends/?q=", "/admin/")


def read_table():
    """The number of queries, by route, reader, subject and whether htmx asks."""
    lines = Path(__file__).with_name("queries.txt").read_text().splitlines()
    _heading, *rows = (line.split() for line in lines if line and not line.startswith("#"))
    return {
        (route, reader, about, way): int(count)
        for route, reader, about, *counts in rows
        for way, count in zip(HEADERS, counts, strict=True)
        if count != "-"
    }


EXPECTED = read_table()


def queries_of(world, route, reader, about, way):
    """Each with its parameters. Nothing that they did is kept."""
    made = []

    def note(execute, sql, params, *rest):
        made.append((sql, tuple(params or ())))
        return execute(sql, params, *rest)

    ContentType.objects.clear_cache()
    with transaction.atomic():
        world.turn_to(about)
        with connection.execute_wrapper(note):
            page = world.client(reader).get(world.path(route), headers=HEADERS[way])
        transaction.set_rollback(True)
    assert page.status_code < 400, route
    # Only PostgreSQL is asked whether the site is a trial copy. On SQLite a file says so.
    return [each for each in made if "SAVEPOINT" not in each[0] and "to_regclass" not in each[0]]


def counts(world):
    return {visit: len(queries_of(world, *visit)) for visit in EXPECTED}


def steps_of(sql, params):
    """How many instructions SQLite runs for a query, which unlike its time never varies."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    with connection.cursor() as cursor:
        cursor.execute(sql, params).fetchall()
    connection.connection.set_progress_handler(None, 1)
    return len(steps)


@pytest.fixture
def world(db, clock, monkeypatch):
    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    return GrowingWorld()


def test_every_page_outside_the_admin_is_counted():
    pages = {route for route, answers in ANSWERS.items() if not answers["player"].startswith("-")}
    counted = {route.partition("?")[0] for route, *_how in EXPECTED}
    assert {route for route in pages - counted if not route.startswith("/admin/")} == set()


def test_each_page_makes_the_same_few_queries_however_much_there_is(world):
    assert counts(world) == EXPECTED
    world.grow()
    assert counts(world) == EXPECTED


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans any small table")
def test_no_page_reads_through_what_other_people_have_left(world):
    world.age(people=110)  # Enough to fill a leaderboard.
    visits = [visit for visit in EXPECTED if not visit[0].startswith(READ_EVERYTHING)]
    queries = [query for visit in visits for query in queries_of(world, *visit)]
    young = {query: steps_of(*query) for query in queries if query[0].startswith("SELECT")}
    world.age(people=200)
    assert [query[0] for query, steps in young.items() if steps_of(*query) > steps + 100] == []
