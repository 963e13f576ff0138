"""ASGI middleware that works out a client's address and scheme, behind proxies or not."""

from collections.abc import Callable, Mapping
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings

from cardgames.common.asgi import Application, Scope, header


def behind_proxies(inner: Application) -> Application:
    """Takes the client's address and scheme from the headers of `settings.PROXIES` proxies."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        await inner(as_forwarded(scope), receive, send)

    return application


def as_forwarded(scope: Scope) -> Scope:
    if not settings.PROXIES:
        return scope
    return scope | _forwarded_client(scope) | _forwarded_scheme(scope)


def local_health_checks(inner: Callable[..., Any]) -> Application:
    """Lets a monitor on this machine request `/healthz` with any Host header."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz" and _is_local(scope):
            others = [header for header in scope["headers"] if header[0] != b"host"]
            scope = scope | {"headers": [*others, (b"host", settings.ALLOWED_HOSTS[0].encode())]}
        await inner(scope, receive, send)

    return application


def address_of(scope: Mapping[str, Any]) -> str:
    """Returns the client's address as limits count it. See `network_of`."""
    return network_of(client[0]) if (client := scope.get("client")) else ""


def network_of(host: str) -> str:
    """Returns an IPv4 address as it is, and for IPv6 its /64, since each household has one."""
    address = ip_address(host.partition("%")[0])
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return host


def _is_local(scope: Scope) -> bool:
    client = scope.get("client")
    return bool(client and ip_address(client[0].removeprefix("::ffff:")).is_loopback)


def _forwarded_client(scope: Scope) -> Scope:
    # Each proxy appends the address that it heard from. Anything earlier, the client wrote.
    trusted = header(scope, b"x-forwarded-for").split(",")[-settings.PROXIES :]
    try:
        return {"client": (str(ip_address(trusted[0].strip())), 0)}
    except ValueError:
        return {}


def _forwarded_scheme(scope: Scope) -> Scope:
    trusted = header(scope, b"x-forwarded-proto").split(",")[-settings.PROXIES :]
    if trusted[0].strip() not in ("https", "wss"):
        return {}
    return {"scheme": "wss" if scope["type"] == "websocket" else "https"}
