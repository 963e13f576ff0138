"""The base WebSocket consumer, and messages to all of a person's sockets.

`static/common/socket.js` is the client.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from cardgames.common.asgi import refuse_socket
from cardgames.common.limits import FRAME_RATE
from cardgames.common.limits.throttle import Throttle
from cardgames.realtime import broadcast
from cardgames.realtime.broadcast import Message
from cardgames.realtime.socket_checks import SocketCheck

T = TypeVar("T")

SOCKETS_BETWEEN_PAUSES = 5
PAUSE_SECONDS = 0.004
PING = "ping"
RENEW_SECONDS = 40
PROBE_SECONDS = 3
"""Longer than the Redis client's timeouts, so that a probe can fail by them."""
RECONNECT_CODE = 4001
"""The close code that makes a page reconnect, and so authenticate again."""
TOO_MANY_FRAMES = 4029


def close_sockets(user_id: int) -> None:
    """Closes all of a person's sockets after commit. Channels reads the user only at connect."""
    broadcast.send(_user_group(user_id), {"type": "socket.close"})


def nudge_sockets(user_id: int) -> None:
    """Nudges every page that a person has open, whatever it listens for."""
    broadcast.send(_user_group(user_id), {"type": "nudge"})


def redraw_warnings(user_id: int) -> None:
    """Makes a person's pages fetch moderators' warnings, which they do not do at every nudge."""
    broadcast.send(_user_group(user_id), {"type": "warnings"})


async def with_pauses(sockets: Iterable[T]) -> AsyncIterator[T]:
    """Yields the sockets with a pause after every few, so a large broadcast delays no move."""
    for count, socket in enumerate(list(sockets), start=1):
        yield socket
        if count % SOCKETS_BETWEEN_PAUSES == 0:
            await asyncio.sleep(PAUSE_SECONDS)


def _user_group(user_id: int) -> str:
    return f"user.{user_id}"


class SiteSocket(AsyncWebsocketConsumer):
    """The base consumer, which answers heartbeats and leaves its groups when it ends.

    It closes when `close_sockets` names its user, when it sends too fast, and when Redis is down.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_closed = False
        self._joined: list[str] = []
        self._frames = Throttle(*FRAME_RATE)
        self._renewed_at = time.monotonic()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if broadcast.is_layer_down():
            await refuse_socket(scope, receive, send)
            return
        with broadcast.suppress_layer_errors():
            try:
                await super().__call__(scope, receive, send)
                return
            finally:
                # Unlike `disconnect`, this runs after an error too.
                try:
                    await self.clean_up()
                finally:
                    await self._free_channel()
        await send({"type": "websocket.close", "code": RECONNECT_CODE})

    async def dispatch(self, message: Message) -> None:
        # Channels' own `dispatch` switches threads to close database connections, and we open none.
        if not self.is_closed or message["type"] == "websocket.disconnect":
            await getattr(self, get_handler_name(message))(message)

    @property
    def user_id(self) -> int | None:
        return getattr(self.scope["user"], "pk", None)

    async def websocket_connect(self, message: Any) -> None:
        broadcast.use_running_loop()
        if settings.REDIS_URL:
            _redis_check.add(self)
        if self.user_id is not None:
            await self.join(_user_group(self.user_id))
        await self.connect()

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        if not self.is_closed:
            self.is_closed = True
            await super().close(code, reason)

    async def clean_up(self) -> None:
        self.is_closed = True
        _redis_check.discard(self)
        for group in self._joined:
            with broadcast.suppress_layer_errors():
                await self.channel_layer.group_discard(group, self.channel_name)

    async def _free_channel(self) -> None:
        """A layer frees a channel only when a `receive` on it is cancelled.

        Channels has none to cancel if a message came together with the disconnection.
        """
        layer: Any = self.channel_layer  # Ours, Channels' and channels-redis's list their channels.
        if getattr(self, "channel_name", None) in layer.channels:
            with suppress(TimeoutError):
                async with asyncio.timeout(0):
                    while True:
                        await self.channel_receive()

    async def join(self, *groups: str) -> None:
        self._joined.extend(groups)
        for group in groups:
            await self.channel_layer.group_add(group, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data == PING:
            await self.send(json.dumps(await self.heartbeat()))
        elif await self.receive_frame(bytes_data or (text_data or "").encode()):
            return
        if not self._frames.allows():
            await self.close(TOO_MANY_FRAMES)

    async def heartbeat(self) -> dict[str, int]:
        """Returns the reply to a ping."""
        if time.monotonic() - self._renewed_at >= RENEW_SECONDS:
            self._renewed_at = time.monotonic()
            await self.renew()
        return {}

    async def renew(self) -> None:
        """Renews what expires, as a layer's groups may. Heartbeats call it, every so often."""
        for group in self._joined:
            await self.channel_layer.group_add(group, self.channel_name)

    async def receive_frame(self, frame: bytes) -> bool:
        """Handles any frame but a ping. Returns True to exempt the frame from the rate limit."""
        return False

    async def nudge(self, message: Message) -> None:
        await self.send('{"nudge": true}')

    async def warnings(self, message: Message) -> None:
        await self.send('{"warnings": true}')

    async def socket_close(self, message: Message) -> None:
        await self.close(RECONNECT_CODE)


async def _close_if_redis_is_down(sockets: Sequence[SiteSocket]) -> None:
    """Probes Redis, and closes the sockets if it is down, so their pages post moves and poll."""
    # The probe may queue behind other sends. If those hang, the first to fail marks Redis as down.
    with suppress(TimeoutError):
        async with asyncio.timeout(PROBE_SECONDS):
            await broadcast.deliver([("nobody", {"type": "nudge"})])
    if broadcast.is_layer_down():
        for socket in sockets:
            await socket.close(RECONNECT_CODE)


_redis_check = SocketCheck(_close_if_redis_is_down, seconds=1)
