"""Daphne's HTTP and socket protocols, with limits on what they take in.

Daphne reads a whole request or message into memory before any application sees it, so only here
can a large one be refused in time.
"""

from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol

from cardgames.common.hosting.headers import content_security_policy
from cardgames.common.limits import MAX_BUFFERED_FRAME_BYTES, MAX_REQUEST_BYTES

# Hanging up on a client that is still sending makes it lose our answer, so we wait a little.
LINGER_SECONDS = 2
PLAIN_HEADERS = [
    (b"Content-Type", b"text/plain; charset=utf-8"),
    (b"Content-Security-Policy", content_security_policy("").encode()),
    (b"X-Content-Type-Options", b"nosniff"),
]


def _too_large() -> bytes:
    body = f"That is too much to send at once. The limit is {MAX_REQUEST_BYTES // 1024} KB.\n"
    headers = [*PLAIN_HEADERS, (b"Content-Length", b"%d" % len(body)), (b"Connection", b"close")]
    lines = [b"HTTP/1.1 413 Content Too Large", *(b": ".join(header) for header in headers)]
    return b"\r\n".join([*lines, b"", body.encode()])


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """Answers 413 as soon as a body is declared, or turns out, to be over the limit."""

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
        if self.refused:
            self.transport.loseConnection()
            return
        # Daphne would let any client choose the prefix of every link that we build.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        super().requestReceived(command, path, version)

    def basic_error(self, status: int, status_text: bytes, body: str) -> None:
        """Daphne's own errors, as plain text under our policy."""
        start = {"type": "http.response.start", "status": status, "headers": PLAIN_HEADERS}
        self.handle_reply(start)
        self.handle_reply({"type": "http.response.body", "body": body.encode()})

    def _refuse(self) -> None:
        self.refused = True
        self.transport.write(_too_large())
        self.channel.callLater(LINGER_SECONDS, self.transport.abortConnection)


class LimitedHTTPFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = LimitedRequest
        return protocol


class LimitedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Bounds incoming messages, however fragmented. Daphne's own limit binds outgoing ones too."""

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        if self.message_data_total_length > MAX_BUFFERED_FRAME_BYTES:
            self._fail_connection(self.CLOSE_STATUS_CODE_MESSAGE_TOO_BIG, "Message too large")
