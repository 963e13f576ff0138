import socket

import ifaddr
import pytest
from django.core.management import CommandError
from ifaddr import IP, Adapter

from cardgames.hosting import startup
from cardgames.hosting.server.addresses import allow, listen


@pytest.fixture(autouse=True)
def _a_laptop_at_home(monkeypatch):
    addresses = ["127.0.0.1", "192.168.1.20", "169.254.0.3", ("fe80::1", 0, 2)]
    adapter = Adapter("en0", "en0", [IP(address, 24, "en0") for address in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(socket, "gethostname", lambda: "Laptop")


@pytest.mark.parametrize(
    ("host", "names"),
    [
        ("0.0.0.0", {"0.0.0.0", "192.168.1.20", "laptop", "laptop.local"}),
        ("192.168.1.20", {"192.168.1.20"}),
        ("2001:db8::1", {"[2001:db8::1]"}),
    ],
)
def test_the_names_that_lead_here_are_allowed_and_no_others(settings, host, names):
    settings.ALLOWED_HOSTS = []
    allow(host)
    assert set(settings.ALLOWED_HOSTS) == names


def test_a_public_address_is_the_only_one_allowed(settings):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "https://example.org", ["example.org"]
    allow("0.0.0.0")
    assert settings.ALLOWED_HOSTS == ["example.org"]


def test_the_host_is_told_the_address_to_give_friends(db):
    assert startup.banner("0.0.0.0", 8001).splitlines()[:2] == [
        "Cardgames is at http://127.0.0.1:8001/",
        "Friends on your network can join at http://192.168.1.20:8001/",
    ]
    assert "Friends" not in startup.banner("127.0.0.1", 8001)


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is already in use"):
            listen("127.0.0.1", port)


@pytest.mark.parametrize("port", [-1, 0, 65536])
def test_an_impossible_port_is_explained(port):
    with pytest.raises(CommandError, match="must be from 1 to 65535"):
        listen("127.0.0.1", port)
