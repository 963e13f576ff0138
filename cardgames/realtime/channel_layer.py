"""The in-memory channel layer, for a site with no Redis."""

import asyncio
from itertools import count
from typing import Any

from channels.layers import BaseChannelLayer

from cardgames.realtime.broadcast import Message


class Inbox:
    """Messages for one reader. An `asyncio.Queue` would take 3 KB more for each idle socket."""

    def __init__(self) -> None:
        self.messages: list[Message] = []
        self._arrival: asyncio.Future[None] | None = None

    def put(self, message: Message) -> None:
        self.messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def arrival(self) -> asyncio.Future[None]:
        """Await this until there is a message."""
        self._arrival = asyncio.Future()
        if self.messages:
            self._arrival.set_result(None)
        return self._arrival

    def take_all(self) -> list[Message]:
        messages, self.messages = self.messages, []
        return messages


class InProcessLayer(BaseChannelLayer):
    """Replaces Channels' `InMemoryChannelLayer`, which scans every channel for each message.

    The members of a group share one message, so none may change it. Nothing expires: a channel
    lasts until its `receive` is cancelled, as in channels-redis's pub/sub layer.
    """

    extensions = ["groups"]

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self.channels: dict[str, Inbox] = {}
        self.groups: dict[str, set[str]] = {}
        self._numbers = count()

    async def new_channel(self, prefix: str = "specific.") -> str:
        self.channels[name := f"{prefix}{next(self._numbers)}"] = Inbox()
        return name

    async def receive(self, channel: str) -> Message:
        inbox = self.channels[channel]
        try:
            await inbox.arrival()
        except asyncio.CancelledError:
            del self.channels[channel]
            raise
        return inbox.messages.pop(0)

    async def send(self, channel: str, message: Message) -> None:
        """Drops the message if the channel has ended, or already holds `capacity` messages."""
        if (inbox := self.channels.get(channel)) and len(inbox.messages) < self.capacity:
            inbox.put(message)

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self.groups.get(group, set())
        members.discard(channel)
        if not members:
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)
