import logging

import pytest

from tests.tournaments.running import players


@pytest.fixture(autouse=True)
def _no_step_fails_unnoticed(caplog):
    """The job logs an error and goes on. A test that expects one clears `caplog`."""
    yield
    assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def four(db):
    return players(4)
