"""Separates the cookies of sites on different ports of one host, which browsers do not do.

Each cookie is set twice: as `sessionid_8001`, which only the site on that port reads, and as plain
`sessionid`, for programs that expect Django's names. The site reads its own if the browser has it,
and otherwise the plain one, which is all that a browser has from version 0.1.0.
"""

from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

from cardgames.common.asgi import Application, Scope, header
from cardgames.hosting.security.origins import DEFAULT_PORTS, own_origin

Header = tuple[bytes, bytes]


def cookies_by_port(inner: Application) -> Application:
    """ASGI middleware that adds and strips the port suffix, so Django sees only the plain names."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        cookies = _Cookies(scope)

        async def send_renamed(message: dict[str, Any]) -> None:
            if message["type"] == "http.response.start":
                message = message | {"headers": list(cookies.outgoing(message["headers"]))}
            await send(message)

        others = [each for each in scope["headers"] if each[0] != b"cookie"]
        await inner(scope | {"headers": [*others, cookies.incoming()]}, receive, send_renamed)

    return application


class _Cookies:
    """One request's cookies, and the renaming in each direction. Values are never decoded."""

    def __init__(self, scope: Scope) -> None:
        self.suffix = b"_%d" % _public_port(scope)
        line = b";".join(value for name, value in scope["headers"] if name == b"cookie")
        pairs = (pair.strip().partition(b"=") for pair in line.split(b";"))
        self.sent = {name: value for name, _, value in pairs if name}

    def incoming(self) -> Header:
        own = {
            name.removesuffix(self.suffix): value
            for name, value in self.sent.items()
            if name.endswith(self.suffix)
        }
        return b"cookie", b"; ".join(b"=".join(pair) for pair in (self.sent | own).items())

    def outgoing(self, headers: Iterable[Header]) -> Iterator[Header]:
        for field, text in headers:
            if field.lower() == b"set-cookie":
                name, _, rest = text.strip().partition(b"=")
                for each in self._names_to_set(name, value=rest.partition(b";")[0]):
                    yield field, b"%s=%s" % (each, rest)
            else:
                yield field, text

    def _names_to_set(self, plain: bytes, value: bytes) -> list[bytes]:
        own = plain + self.suffix
        is_login = plain == settings.SESSION_COOKIE_NAME.encode()
        if not is_login or self.sent.get(plain) in (None, self.sent.get(own)):
            return [plain, own]
        # This site did not set the plain session cookie, which may be another site's only one. So
        # it may be renewed but never replaced or deleted, even if it is valid here too, as in a
        # restored copy.
        return [plain] if value == self.sent[plain] and own not in self.sent else [own]


def _public_port(scope: Scope) -> int:
    is_secure = scope.get("scheme") in ("https", "wss")
    origin = urlsplit(own_origin(header(scope, b"host"), secure=is_secure))
    return origin.port or DEFAULT_PORTS[origin.scheme or "http"]
