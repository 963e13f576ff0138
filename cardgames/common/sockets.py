"""What all the site's sockets share. `static/common/socket.js` is the other end."""

import json
from collections.abc import Iterable
from typing import Any, cast

from cardgames.common import broadcast
from cardgames.common.broadcast import Message
from cardgames.common.lean_consumer import LeanConsumer

PING = "ping"
RENEW_SECONDS = 40
"""The server itself answers the pings in between."""
EVERY_PING = "is_live"
"""While this is set in a socket's heartbeat, every ping reaches its consumer."""
CHECK_AGAIN = 4001
"""The close code that makes a page reconnect, and so prove again who it is."""


def close_sockets(user_id: int) -> None:
    """Closes all of a person's sockets after commit. Channels reads the user only at connect."""
    broadcast.send(_user_group(user_id), {"type": "socket.close"})


def nudge_sockets(user_id: int) -> None:
    """Nudges every page that a person has open, whatever it listens for."""
    broadcast.send(_user_group(user_id), {"type": "nudge"})


def redraw_warnings(user_id: int) -> None:
    """Apart from nudges, which are frequent, so that pages do not ask for a warning at each."""
    broadcast.send(_user_group(user_id), {"type": "warnings"})


def _user_group(user_id: int) -> str:
    return f"user.{user_id}"


class SiteSocket(LeanConsumer):
    """Answers heartbeats, keeps its groups from expiring, and closes when its user must go."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Channels leaves these groups when the socket closes.
        self.groups: list[str] = []

    @property
    def user_id(self) -> int | None:
        return getattr(self.scope["user"], "pk", None)

    @property
    def heartbeat(self) -> dict[str, int]:
        """What the answer to a ping tells the page. The server shares it, to answer by itself."""
        return cast(dict[str, dict[str, int]], self.scope).setdefault("heartbeat", {})

    async def websocket_connect(self, message: Any) -> None:
        broadcast.use_running_loop()
        if self.user_id is not None:
            await self.join(_user_group(self.user_id))
        await self.connect()

    async def join(self, *groups: str) -> None:
        self.groups.extend(groups)
        await self._add_to(groups)

    async def join_again(self) -> None:
        """The channel layer drops the members of a group after a day."""
        await self._add_to(self.groups)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data == PING:
            await self.renew()
            await self.send(json.dumps(self.heartbeat))
        else:
            await self.receive_frame(bytes_data or (text_data or "").encode())

    async def renew(self) -> None:
        """Keeps what would otherwise expire. A ping comes for this every `RENEW_SECONDS` or so."""
        await self.join_again()

    async def receive_frame(self, frame: bytes) -> None:
        """Handles anything but a ping. The default is for sockets that only talk."""

    async def nudge(self, message: Message) -> None:
        await self.send('{"nudge": true}')

    async def warnings(self, message: Message) -> None:
        await self.send('{"warnings": true}')

    async def socket_close(self, message: Message) -> None:
        await self.close(CHECK_AGAIN)

    async def _add_to(self, groups: Iterable[str]) -> None:
        for group in groups:
            await self.channel_layer.group_add(group, self.channel_name)
