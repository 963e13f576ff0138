"""The in-memory channel layer, for a site with no Redis."""

import asyncio
from contextlib import suppress
from itertools import count
from typing import Any

from channels.layers import BaseChannelLayer


class InProcessLayer(BaseChannelLayer):
    """Replaces Channels' `InMemoryChannelLayer`, which scans every channel for each message.

    The members of a group share one message, so none may change it. Nothing expires: a channel
    lasts until its `receive` is cancelled, which is how a consumer ends.
    """

    extensions = ["groups"]

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self.channels: dict[str, asyncio.Queue[dict[str, Any]]] = {}
        self.groups: dict[str, set[str]] = {}
        self._numbers = count()

    async def new_channel(self, prefix: str = "specific.") -> str:
        self.channels[name := f"{prefix}{next(self._numbers)}"] = asyncio.Queue(self.capacity)
        return name

    async def receive(self, channel: str) -> dict[str, Any]:
        try:
            return await self.channels[channel].get()
        except asyncio.CancelledError:
            del self.channels[channel]
            raise

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        """Drops the message if the channel has ended, or already holds `capacity` messages."""
        with suppress(KeyError, asyncio.QueueFull):
            self.channels[channel].put_nowait(message)

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self.groups.get(group, set())
        members.discard(channel)
        if not members:
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)
