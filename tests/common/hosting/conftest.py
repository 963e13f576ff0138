import pytest

from tests.server import Server

ECHO = {"DJANGO_SETTINGS_MODULE": "tests.common.hosting.echo_site"}


@pytest.fixture(scope="package")
def echo_server():
    with Server(ECHO) as server:
        yield server
