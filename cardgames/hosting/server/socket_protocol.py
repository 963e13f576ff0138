"""Daphne's socket protocol, with limits on what it holds in memory for each client."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol

from cardgames.common.limits import (
    MAX_BUFFERED_FRAME_BYTES,
    MAX_UNANSWERED_BYTES,
    MAX_UNREAD_BYTES,
)

FRAME_COST_BYTES = 1024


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
