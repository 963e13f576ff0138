import pytest

from cardgames.hosting.security.origins import same_origin_only
from cardgames.hosting.security.proxies import behind_proxies

SITE = "https://cards.example.org"


async def scope_after(guard, kind="websocket", **headers):
    """The scope that the guard lets through, or None."""
    passed = []

    async def inner(scope, receive, send):
        passed.append(scope)

    async def nothing(*message):
        pass

    pairs = [(k.replace("_", "-").encode(), v.encode()) for k, v in headers.items() if v]
    await guard(inner)({"type": kind, "headers": pairs, "client": ("10.0.0.1", 5)}, *[nothing] * 2)
    return passed[0] if passed else None


@pytest.mark.parametrize(
    ("host", "origin", "allowed"),
    [
        ("localhost:8000", "http://localhost:8000", True),
        ("[::1]:8000", "http://[::1]:8000", True),
        ("localhost:80", "http://localhost", True),
        ("localhost:8000", "http://localhost:8001", False),
        ("localhost:8000", "https://localhost:8000", False),
        ("localhost:8000", "http://127.0.0.1:8000", False),
        ("localhost:8000", "http://localhost:8000.example.org", False),
        ("localhost:8000", "null", False),
        ("localhost:8000", None, False),
        ("other.example.org", "http://other.example.org", False),
        (None, None, False),
    ],
)
async def test_a_socket_must_come_from_the_scheme_host_and_port_it_goes_to(host, origin, allowed):
    assert bool(await scope_after(same_origin_only, host=host, origin=origin)) is allowed


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        (SITE, True),
        (f"{SITE}:8443", False),
        ("http://cards.example.org", False),
        ("http://localhost:8000", False),
    ],
)
async def test_with_a_public_address_only_that_origin_may_open_sockets(settings, origin, allowed):
    settings.SITE_URL = SITE
    scope = await scope_after(same_origin_only, host="localhost:8000", origin=origin)
    assert bool(scope) is allowed


@pytest.mark.parametrize(
    ("proxies", "forwarded", "client"),
    [
        (0, "192.0.2.1", "10.0.0.1"),
        (1, "192.0.2.1", "192.0.2.1"),
        (1, "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.66, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        (2, "192.0.2.1", "192.0.2.1"),
        (1, "2001:db8::1", "2001:db8::1"),
        (1, "nonsense", "10.0.0.1"),
        (1, None, "10.0.0.1"),
    ],
)
async def test_the_client_is_whom_our_outermost_proxy_heard(settings, proxies, forwarded, client):
    settings.PROXIES = proxies
    scope = await scope_after(behind_proxies, "http", x_forwarded_for=forwarded)
    assert scope["client"][0] == client


@pytest.mark.parametrize(
    ("proxies", "kind", "forwarded", "scheme"),
    [
        (0, "http", "https", None),
        (1, "http", "https", "https"),
        (1, "websocket", "https", "wss"),
        (1, "http", "https, http", None),
    ],
)
async def test_only_a_proxy_can_say_that_a_request_was_secure(
    settings, proxies, kind, forwarded, scheme
):
    settings.PROXIES = proxies
    scope = await scope_after(behind_proxies, kind, x_forwarded_proto=forwarded)
    assert scope.get("scheme") == scheme
