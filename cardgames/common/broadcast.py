"""Sends to groups of sockets from ordinary code, once what is being told is on disk."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.db import transaction

logger = logging.getLogger(__name__)

Message = dict[str, Any]
Letter = tuple[str, Message]
"""A group, and what to send to it."""

_socket_loop: asyncio.AbstractEventLoop | None = None


def use_running_loop() -> None:
    """Names the event loop that the sockets live on. The in-process layer is safe only there."""
    global _socket_loop
    _socket_loop = asyncio.get_running_loop()


def send(group: str, message: Message) -> None:
    send_all([(group, message)])


def send_all(letters: Sequence[Letter]) -> None:
    """Sends each message to its group after the current transaction commits, and never fails."""
    if letters:
        transaction.on_commit(partial(_post, letters))


def _post(letters: Sequence[Letter]) -> None:
    if _socket_loop and _socket_loop.is_running():
        asyncio.run_coroutine_threadsafe(_deliver(letters), _socket_loop)
    else:
        async_to_sync(_deliver)(letters)


async def _deliver(letters: Sequence[Letter]) -> None:
    try:
        for group, message in letters:
            await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, message)
    except Exception:
        # Sockets only make things faster: each is checked for moves that it missed.
        logger.exception("Could not reach the sockets.")
