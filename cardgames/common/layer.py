import asyncio
import time
from contextlib import suppress
from typing import Any

from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 30


class InProcessLayer(InMemoryChannelLayer):
    """Channels' in-memory layer, less a task, a copy and a sweep of all sockets for each message.

    So the sockets of a group share one message, and none may change it.
    """

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self._next_sweep = 0.0

    def start(self) -> None:
        """Called on the server's event loop, for a layer that must listen to other servers."""

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        self.post(group, message)

    def post(self, group: str, message: dict[str, Any]) -> None:
        """`group_send` for a callback on the event loop. A socket that is far behind misses it."""
        for channel in self.groups.get(group, ()):
            if channel not in self.channels:
                self.channels[channel] = asyncio.Queue(self.capacity)
            with suppress(asyncio.QueueFull):
                self.channels[channel].put_nowait((time.time() + self.expiry, message))

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + SWEEP_SECONDS
            super()._clean_expired()  # type: ignore[misc]
