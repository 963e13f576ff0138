"""Daphne's HTTP and socket protocols, with limits on what they take in.

Daphne reads a whole request or message into memory before any application sees it, so only here
can a large one be refused in time. And only here is a refusal cheap enough for a storm of them.
"""

from http import HTTPStatus
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.utils.translation import gettext as _

from cardgames.common.asgi import Scope
from cardgames.common.i18n.languages import browser_language, in_language
from cardgames.common.limits import (
    MAX_BUFFERED_FRAME_BYTES,
    MAX_REQUEST_BYTES,
    MAX_UNANSWERED_BYTES,
    MAX_UNREAD_BYTES,
    REQUEST_RATE_PER_ADDRESS,
    REQUESTS_FOR_A_HANDSHAKE,
)
from cardgames.common.limits.throttle import Throttle
from cardgames.hosting.security.headers import PLAIN_HEADERS
from cardgames.hosting.security.proxies import address_of, as_forwarded
from cardgames.hosting.server.connection_limits import warn_of_refusal
from cardgames.hosting.server.request_queues import TOO_MANY

# Hanging up on a client that is still sending makes it lose our answer, so we wait a little.
LINGER_SECONDS = 2
FRAME_COST_BYTES = 1024

_requests = Throttle(*REQUEST_RATE_PER_ADDRESS)


def _refusal(status: HTTPStatus, language: str) -> bytes:
    with in_language(language):
        too_large = _("That is too much to send at once. The limit is %(size)d KB.")
        text = too_large % {"size": MAX_REQUEST_BYTES // 1024} if status == 413 else TOO_MANY
        body = f"{text}\n".encode()
    headers = [*PLAIN_HEADERS, (b"Content-Length", b"%d" % len(body)), (b"Connection", b"close")]
    lines = [f"HTTP/1.1 {status} {status.phrase}".encode(), *map(b": ".join, headers)]
    return b"\r\n".join([*lines, b"", body])


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """Answers 413 as soon as a body is known to be too large, and 429 past an address's rate."""

    refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # A small length keeps the body in memory, not in a temporary file.
        if length is not None and length > MAX_REQUEST_BYTES:
            self.requestHeaders.removeHeader(b"Expect")
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if self.refused:
            return
        if self.content.tell() + len(data) > MAX_REQUEST_BYTES:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if settings.RATE_LIMITS and not (self.refused or self._is_within_rate(command, path)):
            warn_of_refusal("requests past the rate of one address")
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS)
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
        is_move = method == b"POST" and path.partition(b"?")[0].endswith(b"/moves/")
        is_handshake = self.requestHeaders.hasHeader(b"Upgrade")
        return _requests.allows((address, is_move), REQUESTS_FOR_A_HANDSHAKE if is_handshake else 1)

    def _refuse(self, status: HTTPStatus = HTTPStatus.REQUEST_ENTITY_TOO_LARGE) -> None:
        self.refused = True
        self.transport.write(_refusal(status, browser_language(self._scope())))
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


class LimitedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Drops a socket that sends too much, or reads too slowly. Its page then reconnects.

    Daphne's queues are unbounded, and its limit on a message's size also applies to outgoing ones.
    """

    _message_bytes = 0
    _unanswered_bytes = 0
    _unread_bytes: int | None = None
    """Bytes sent since the transport's buffer filled, or None if it is not full."""

    def dataReceived(self, data: bytes) -> None:
        # Autobahn buffers everything that arrives before the handshake is answered.
        is_early = self.state == self.STATE_CONNECTING
        if is_early and len(self.data) + len(data) > MAX_UNANSWERED_BYTES:
            self.dropConnection(abort=True)
        else:
            super().dataReceived(data)

    def onOpen(self) -> None:
        super().onOpen()
        # Replace the upgraded HTTP channel as the producer, to be told when the buffer is full.
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)

    def onMessageBegin(self, isBinary: bool) -> None:
        super().onMessageBegin(isBinary)
        self._message_bytes = 0

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        self._message_bytes += length
        self._count_frame(length)

    def onPing(self, payload: bytes) -> None:
        self._count_frame(len(payload))
        self._count_unread(len(payload))
        super().onPing(payload)

    def onPong(self, payload: bytes) -> None:
        self._count_frame(len(payload))

    def sendMessage(self, payload: bytes, *args: Any, **kwargs: Any) -> None:
        if self.application_queue.empty():
            self._unanswered_bytes = 0
        self._count_unread(len(payload))
        # Autobahn raises if it is closing, which the application may have yet to hear.
        if self.state == self.STATE_OPEN:
            super().sendMessage(payload, *args, **kwargs)
            # Twisted would write it in the loop's next turn, after all else that is to be drawn.
            self.transport.doWrite()

    def check_timeouts(self) -> None:
        """Forgives one frame at each of Daphne's calls, 2 s apart, since pongs get no answer."""
        self._unanswered_bytes = max(0, self._unanswered_bytes - FRAME_COST_BYTES)
        super().check_timeouts()

    def pauseProducing(self) -> None:
        self._unread_bytes = self._unread_bytes or 0

    def resumeProducing(self) -> None:
        self._unread_bytes = None

    def stopProducing(self) -> None:
        pass

    def _count_frame(self, length: int) -> None:
        self._unanswered_bytes += FRAME_COST_BYTES + length
        is_too_large = self._message_bytes > MAX_BUFFERED_FRAME_BYTES
        if is_too_large or self._unanswered_bytes > MAX_UNANSWERED_BYTES:
            self.dropConnection(abort=True)

    def _count_unread(self, length: int) -> None:
        if self._unread_bytes is not None:
            self._unread_bytes += FRAME_COST_BYTES + length
            if self._unread_bytes > MAX_UNREAD_BYTES:
                self.dropConnection(abort=True)
