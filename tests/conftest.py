import asyncio
import gc
import itertools
import os
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from asgiref.sync import sync_to_async
from django.core.cache import cache
from django.db import connection, connections
from django.utils import translation

from cardgames.accounts.models import User
from cardgames.daily import start as daily_start
from cardgames.decks import edit
from cardgames.lobby.tables import seat_choices
from cardgames.matches import staging, start
from cardgames.matches.bots import due_seats, hints, processes
from cardgames.play.sockets import group_commit
from cardgames.realtime import background, loop, pools
from cardgames.realtime.database_thread import on_database_thread
from cardgames.tournaments.running import job as tournament_job
from games.engine.chance import seed_from
from tests import services

PASSWORD = "correct horse battery"

# Python's default of 700 gives the garbage collector a seventh of the tests' time.
gc.set_threshold(50_000)


def pytest_collection_finish():
    """The modules and tests live to the end, so the garbage collector need not walk them again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _empty_cache(request, settings):
    if settings.REDIS_URL and "time_machine" in request.fixturenames:
        # Redis expires keys by its own clock, which no test can move.
        settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
    cache.clear()


@pytest.fixture(autouse=True)
def _english_again():
    """A test client's request leaves its language active."""
    yield
    translation.deactivate()


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """PostgreSQL will not drop the test database while any other thread is connected."""
    yield
    with django_db_blocker.unblock(), ThreadPoolExecutor() as apart:
        apart.submit(asyncio.run, _close_lasting_connections()).result()
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                    " WHERE datname = current_database() AND pid <> pg_backend_pid()"
                    " AND backend_type = 'client backend'"
                )


async def _close_lasting_connections():
    """Those of the sockets' threads, and of the one where async tests use the ORM."""
    await on_database_thread(connections.close_all)
    await asyncio.wrap_future(group_commit.threads.submit(connections.close_all))
    await sync_to_async(connections.close_all)()


@pytest.fixture(scope="session")
def _services():
    if services.are_installed():
        return
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI must run these, but {services.NO_SERVICES}.\n{services.HOW_TO_GET_THEM}")
    pytest.skip(services.NO_SERVICES)


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if count := sum(services.NO_SERVICES in str(report.longrepr) for report in skipped):
        title = "THE TESTS OF SEVERAL SERVERS DID NOT RUN"
        terminalreporter.write_sep("!", title, yellow=True, bold=True)
        terminalreporter.write_line(f"Left out, because {services.NO_SERVICES}: {count}.")
        terminalreporter.write_line(services.HOW_TO_GET_THEM)


class AtOnce(Executor):
    def submit(self, function, /, *args):
        done = Future()
        try:
            done.set_result(function(*args))
        except Exception as error:
            done.set_exception(error)
        return done


@pytest.fixture(autouse=True)
def _bots_think_in_this_process(monkeypatch):
    monkeypatch.setattr(pools, "pool", lambda kind: AtOnce())
    monkeypatch.setattr(background, "_runner", background.Runner())
    monkeypatch.setattr(due_seats, "_dispatcher", due_seats.Dispatcher())
    monkeypatch.setattr(tournament_job, "_runner", tournament_job.Runner())
    monkeypatch.setattr(hints, "_latest", {})
    monkeypatch.setattr(loop, "_backlogs", {})


@pytest.fixture(autouse=True)
def _every_test_is_dealt_the_same_seeds(monkeypatch):
    numbers = itertools.count()
    for module in (start, processes, seat_choices, edit):
        monkeypatch.setattr(module, "new_seed", lambda: seed_from(f"test {next(numbers)}"))
    daily_numbers = itertools.count()
    monkeypatch.setattr(daily_start, "new_seed", lambda: seed_from(f"daily {next(daily_numbers)}"))


@pytest.fixture(autouse=True)
def _staging_takes_no_time(request, monkeypatch):
    """So that no test of a deadline depends on how long a game's beats are."""
    if "timed_staging" not in request.fixturenames:
        monkeypatch.setattr(staging, "time_to_stage", lambda game, moves: timedelta())


@pytest.fixture
def timed_staging():
    """Bots and live clocks allow for the staging of moves, as on a real server."""


@pytest.fixture
def clock(time_machine):
    """Time stands still at a Monday noon, until the test moves it."""
    time_machine.move_to(datetime(2030, 1, 7, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def mina(db):
    return User.objects.create_user("mina", password=PASSWORD)


@pytest.fixture
def omar(db):
    return User.objects.create_user("omar", password=PASSWORD)


@pytest.fixture
def ines(db):
    return User.objects.create_user("ines", password=PASSWORD)
