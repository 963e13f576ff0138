"""Parses origins, and rejects cross-origin sockets, since browsers send cookies with them."""

import re
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from cardgames.common.asgi import Application, Scope, header, refuse_socket

ORIGIN = re.compile(r"(https?)://([a-z0-9][a-z0-9.-]*|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?")
DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> str:
    """Normalises `scheme://host[:port]` to lower case and no default port, or "" if invalid."""
    if not (found := ORIGIN.fullmatch(url.lower())):
        return ""
    scheme, host, digits = found.groups()
    port = int(digits or DEFAULT_PORTS[scheme])
    if not 0 < port < 65536:
        return ""
    return f"{scheme}://{host}" if port == DEFAULT_PORTS[scheme] else f"{scheme}://{host}:{port}"


def own_origin(host: str, *, secure: bool) -> str:
    """Returns the site's origin for this Host header, or "" if the host is not allowed."""
    if settings.SITE_URL:
        return str(settings.SITE_URL)
    domain, _port = split_domain_port(host)
    if not validate_host(domain, settings.ALLOWED_HOSTS):
        return ""
    return origin_of(f"{'https' if secure else 'http'}://{host}")


def same_origin_only(inner: Callable[..., Any]) -> Application:
    """Refuses a socket unless its Origin header is the site's own scheme, host and port."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        ours = own_origin(header(scope, b"host"), secure=scope.get("scheme") == "wss")
        allowed = ours and origin_of(header(scope, b"origin")) == ours
        await (inner if allowed else refuse_socket)(scope, receive, send)

    return application
