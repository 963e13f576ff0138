"""Answers the pings of all match sockets together, since a query for each would crowd out moves."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress

from channels import DEFAULT_CHANNEL_LAYER
from channels.exceptions import ChannelFull
from channels.layers import channel_layers
from django.db import Error

from cardgames.common.database_thread import on_database_thread
from cardgames.matches.models import Match

logger = logging.getLogger(__name__)

GATHER_SECONDS = 0.05

_asking: dict[str, str] = {}
"""The match of each channel that is waiting for an answer."""
_answering: asyncio.Task[None] | None = None


def ask(channel: str, match_id: str) -> None:
    """Soon sends the channel a `match.heartbeat`, with the number of the last stored move."""
    global _answering
    _asking[channel] = match_id
    if _answering is None or _answering.done():
        _answering = asyncio.create_task(_keep_answering())


async def _keep_answering() -> None:
    while _asking:
        await asyncio.sleep(GATHER_SECONDS)
        asked = dict(_asking)
        _asking.clear()
        numbers = await on_database_thread(_last_moves, asked.values())
        for channel, match_id in asked.items():
            if match_id in numbers:
                message = {"type": "match.heartbeat", "number": numbers[match_id]}
                with suppress(ChannelFull):
                    await channel_layers[DEFAULT_CHANNEL_LAYER].send(channel, message)


def _last_moves(match_ids: Collection[str]) -> dict[str, int]:
    try:
        return dict(Match.objects.filter(pk__in=set(match_ids)).values_list("pk", "last_move"))
    except Error as error:
        # A page that gets no answer says so, and asks over HTTP.
        logger.error("Could not answer heartbeats: %s.", type(error).__name__)
        return {}
