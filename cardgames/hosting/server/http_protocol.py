"""Daphne's HTTP protocol, with limits on the size and the rate of requests.

Daphne reads a whole request into memory before any application sees it, so only here can a large
one be refused in time. And only here is a refusal cheap enough for a storm of them.
"""

from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from django.utils.translation import gettext as _

from cardgames.common.asgi import Scope
from cardgames.common.i18n.languages import browser_language, in_language
from cardgames.common.limits import (
    MAX_REQUEST_BYTES,
    REQUEST_RATE_PER_ADDRESS,
    REQUESTS_FOR_A_HANDSHAKE,
)
from cardgames.common.limits.throttle import Throttle
from cardgames.hosting.security.headers import PLAIN_HEADERS
from cardgames.hosting.security.proxies import address_of, as_forwarded
from cardgames.hosting.server.connection_limits import warn_of_refusal
from cardgames.hosting.server.request_queues import RETRY_HEADERS, too_many

# Hanging up on a client that is still sending makes it lose our answer, so we wait a little.
LINGER_SECONDS = 2

_requests = Throttle(*REQUEST_RATE_PER_ADDRESS)


def _too_large() -> str:
    text = _("That is too much to send at once. The limit is %(size)d KB.")
    return text % {"size": MAX_REQUEST_BYTES // 1024}


def _last_response(status: HTTPStatus, headers: Sequence[tuple[bytes, bytes]], text: str) -> bytes:
    body = f"{text}\n".encode()
    headers = [*headers, (b"Content-Length", b"%d" % len(body)), (b"Connection", b"close")]
    lines = [f"HTTP/1.1 {status} {status.phrase}".encode(), *map(b": ".join, headers)]
    return b"\r\n".join([*lines, b"", body])


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """Answers 413 as soon as a body is known to be too large, and 429 past an address's rate."""

    refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # A small length keeps the body in memory, not in a temporary file.
        if length is not None and length > MAX_REQUEST_BYTES:
            self.requestHeaders.removeHeader(b"Expect")
            self._refuse_as_too_large()

    def handleContentChunk(self, data: bytes) -> None:
        if self.refused:
            return
        if self.content.tell() + len(data) > MAX_REQUEST_BYTES:
            self._refuse_as_too_large()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if settings.RATE_LIMITS and not (self.refused or self._is_within_rate(command, path)):
            warn_of_refusal("requests past the rate of one address")
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS, RETRY_HEADERS, too_many)
        if self.refused:
            self.transport.loseConnection()
            return
        # Daphne would let any client choose the prefix of every link that we build.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        super().requestReceived(command, path, version)

    def basic_error(self, status: int, status_text: bytes, body: str) -> None:
        """Sends Daphne's own errors as plain text, with our security headers."""
        start = {"type": "http.response.start", "status": status, "headers": PLAIN_HEADERS}
        self.handle_reply(start)
        self.handle_reply({"type": "http.response.body", "body": body.encode()})

    def _is_within_rate(self, method: bytes, path: bytes) -> bool:
        """Moves are counted apart, so that a flood of anything else keeps nobody from playing."""
        address = address_of(as_forwarded(self._scope()))
        # Resolving the route, as the queues do later, would cost more than the whole refusal.
        is_move = method == b"POST" and path.partition(b"?")[0].endswith(b"/moves/")
        is_handshake = self.requestHeaders.hasHeader(b"Upgrade")
        return _requests.allows((address, is_move), REQUESTS_FOR_A_HANDSHAKE if is_handshake else 1)

    def _refuse_as_too_large(self) -> None:
        self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, PLAIN_HEADERS, _too_large)

    def _refuse(
        self, status: HTTPStatus, headers: Sequence[tuple[bytes, bytes]], word: Callable[[], str]
    ) -> None:
        self.refused = True
        with in_language(browser_language(self._scope())):
            self.transport.write(_last_response(status, headers, word()))
        self.channel.callLater(LINGER_SECONDS, self.transport.abortConnection)

    def _scope(self) -> Scope:
        """The part of an ASGI scope that tells who sent the request."""
        raw = self.requestHeaders.getAllRawHeaders()
        headers = [(name.lower(), value) for name, values in raw for value in values]
        return {"type": "http", "headers": headers, "client": (self.client.host, self.client.port)}


class LimitedHTTPFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = LimitedRequest
        return protocol
