from concurrent.futures import Executor, Future
from datetime import UTC, datetime

import pytest
from django.core.cache import cache

from cardgames.accounts.models import User
from cardgames.matches import thinking

PASSWORD = "correct horse battery"


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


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
    monkeypatch.setattr(thinking, "pool", AtOnce)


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
