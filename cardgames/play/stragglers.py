"""Finds the match sockets that word of a move never reached, and has them catch up.

One query serves many sockets. If each asked for itself, idle tables would crowd out moves.
"""

import asyncio
import logging
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, Protocol
from weakref import WeakSet

from channels.exceptions import ChannelFull
from django.db import Error

from cardgames.common.database_thread import on_database_thread
from cardgames.matches.models import Match

logger = logging.getLogger(__name__)

ROUND_SECONDS = 5.0
SOCKETS_TO_A_QUERY = 100


class Watched(Protocol):
    channel_name: str
    channel_layer: Any

    @property
    def match_id(self) -> str: ...

    @property
    def number(self) -> int:
        """That of the last move which it has drawn."""


_sockets: WeakSet[Watched] = WeakSet()
_watching: asyncio.Task[None] | None = None


def watch(socket: Watched) -> None:
    """Sends it `match.missed` whenever it is behind, until `forget`."""
    global _watching
    _sockets.add(socket)
    if _watching is None or _watching.done():
        _watching = asyncio.create_task(_keep_watching())


def forget(socket: Watched) -> None:
    _sockets.discard(socket)


async def _keep_watching() -> None:
    while sockets := list(_sockets):
        starts = range(0, len(sockets), SOCKETS_TO_A_QUERY)
        for start in starts:
            await asyncio.sleep(ROUND_SECONDS / len(starts))
            await _check(sockets[start : start + SOCKETS_TO_A_QUERY])


async def _check(sockets: Sequence[Watched]) -> None:
    try:
        numbers = await on_database_thread(_last_moves, {socket.match_id for socket in sockets})
    except Error as error:
        logger.error("Could not look for missed moves: %s.", type(error).__name__)
        return
    for socket in sockets:
        number = numbers.get(socket.match_id, 0)
        if number > socket.number and socket in _sockets:
            with suppress(ChannelFull):
                message = {"type": "match.missed", "number": number}
                await socket.channel_layer.send(socket.channel_name, message)


def _last_moves(match_ids: Collection[str]) -> dict[str, int]:
    return dict(Match.objects.filter(pk__in=match_ids).values_list("pk", "last_move"))
