"""Two short cuts through Daphne's socket protocol, for what a busy site does most."""

import json
import time

from cardgames.common.hosting.protocols import LimitedSocket
from cardgames.common.sockets import EVERY_PING, PING, RENEW_SECONDS


class QuickSocket(LimitedSocket):
    def __init__(self) -> None:
        super().__init__()
        self.heartbeat: dict[str, int] = {}
        """The answer to a ping, which the consumer keeps true through its scope."""
        self._passed_on_at = 0.0

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        """Answers most pings here, at a fraction of the cost of waking the socket's consumer."""
        if payload == PING.encode() and not isBinary:
            # Daphne sends pings of its own once this is old.
            self.last_ping = now = time.time()
            is_renewed = 0 <= now - max(self.socket_opened, self._passed_on_at) < RENEW_SECONDS
            if is_renewed and not self.heartbeat.get(EVERY_PING):
                self.sendMessage(json.dumps(self.heartbeat).encode())
                return
            self._passed_on_at = now
        super().onMessage(payload, isBinary)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Writes at once. Twisted would wait until every other socket had been drawn for."""
        is_idle = not self.send_queue and self.transport not in self.transport.reactor.getWriters()
        if self.state == self.STATE_OPEN and is_idle:
            written = self.transport.writeSomeData(data)
            # Whatever is left, after a failure too, is for Twisted to deal with as ever.
            data = data[written:] if isinstance(written, int) else data
        if data:
            super().sendData(data, sync, chopsize)
