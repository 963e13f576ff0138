from types import SimpleNamespace

import pytest

from cardgames.common.limits import throttle
from cardgames.hosting.server import connection_limits
from tests import services
from tests.server import Server

ECHO = {"DJANGO_SETTINGS_MODULE": "tests.hosting.echo_site"}
PUBLIC = {"CARDGAMES_URL": "https://cards.example.org", "CARDGAMES_PROXIES": "1"}


@pytest.fixture(scope="package")
def echo_server():
    with Server(ECHO) as server:
        yield server


@pytest.fixture(scope="package")
def proxied_private_site():
    with Server(PUBLIC | {"CARDGAMES_ADMISSION": "club"}) as server:
        yield server


@pytest.fixture(scope="package")
def postgres(_services):
    with services.Postgres() as service:
        yield service


@pytest.fixture(scope="package")
def redis(_services):
    with services.Redis() as service:
        yield service


@pytest.fixture
def rates_stand_still(monkeypatch):
    """No throttle earns anything back unless the test adds to `seconds`, and none has warned."""
    now = SimpleNamespace(seconds=1000.0)
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    monkeypatch.setattr(connection_limits._warnings, "_paid_off_at", {})
    return now


@pytest.fixture
def open_files(monkeypatch):
    """Sets how many files the code under test believes that it may open."""

    def limit_to(files):
        monkeypatch.setattr(connection_limits.resource, "getrlimit", lambda _: (files, files))

    limit_to(65536)
    return limit_to
