"""The channel layer of a site with several servers.

Each server keeps its own sockets' groups, and Redis only relays messages to the others. With
channels-redis a socket would die with Redis, and no player would see even their own move.
"""

import asyncio
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from msgspec import msgpack
from redis import RedisError

from cardgames.common.broadcast import Message
from cardgames.common.hosting.redis.link import link_to
from cardgames.common.layer import InProcessLayer

EVERY_SOCKET = "*"
# A page answers this by connecting again, which catches up on all that it may have missed.
CHECK_AGAIN = {"type": "socket.close"}
TICK_SECONDS = 1


class RelayLayer(InProcessLayer):
    def __init__(self, url: str, **config: Any) -> None:
        super().__init__(**config)
        self._link = link_to(url)
        # Redis publishes across its numbered databases, which may belong to different sites.
        self._topic = f"cardgames.{self._link.client.get_connection_kwargs().get('db', 0)}"
        self._name = secrets.token_hex(8)
        self._sender = ThreadPoolExecutor(max_workers=1, thread_name_prefix="relay-out")
        self._has_dropped = threading.Event()

    def start(self) -> None:
        arguments = [asyncio.get_running_loop()]
        threading.Thread(target=self._listen, args=arguments, name="relay-in", daemon=True).start()

    def post(self, group: str, message: Message) -> None:
        super().post(group, message)
        self._sender.submit(self._publish, msgpack.encode((self._name, group, message)))

    def _publish(self, letter: bytes) -> None:
        self._link.attempt(
            lambda: self._link.client.publish(self._topic, letter), otherwise=self._has_dropped.set
        )

    def _listen(self, sockets: asyncio.AbstractEventLoop) -> None:
        while True:
            with suppress(RedisError), self._link.client.pubsub() as subscription:
                subscription.subscribe(self._topic)
                while True:
                    if heard := subscription.get_message(timeout=TICK_SECONDS):
                        asyncio.run_coroutine_threadsafe(self._deliver(heard), sockets)
                    self._own_up_to_drops()
            time.sleep(TICK_SECONDS)

    def _own_up_to_drops(self) -> None:
        if self._has_dropped.is_set():
            self._has_dropped.clear()
            self._publish(msgpack.encode((self._name, EVERY_SOCKET, CHECK_AGAIN)))

    async def _deliver(self, heard: dict[str, Any]) -> None:
        if heard["type"] == "subscribe":
            await self._tell_every_socket(CHECK_AGAIN)
        elif heard["type"] == "message":
            sender, group, message = msgpack.decode(heard["data"])
            if sender != self._name and group == EVERY_SOCKET:
                await self._tell_every_socket(message)
            elif sender != self._name:
                super().post(group, message)

    async def _tell_every_socket(self, message: Message) -> None:
        for channel in {channel for members in self.groups.values() for channel in members}:
            with suppress(ChannelFull):
                await self.send(channel, message)
