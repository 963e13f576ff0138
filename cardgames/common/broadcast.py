"""Sends to groups of sockets from ordinary code, once what is being told is on disk."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from threading import get_ident
from typing import Any, cast

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from cardgames.common.layer import InProcessLayer
from cardgames.common.writing import effects

logger = logging.getLogger(__name__)

Message = dict[str, Any]
Letter = tuple[str, Message]
"""A group, and what to send to it."""

_socket_loop: asyncio.AbstractEventLoop | None = None
_socket_thread = 0


def use_running_loop() -> None:
    """Names the event loop that the sockets live on. The in-process layer is safe only there."""
    global _socket_loop, _socket_thread
    _socket_loop, _socket_thread = asyncio.get_running_loop(), get_ident()


def send(group: str, message: Message) -> None:
    send_all([(group, message)])


def send_all(letters: Sequence[Letter]) -> None:
    """Sends each message to its group after the current transaction commits, and never fails."""
    if letters:
        effects.after_commit(partial(_post, letters))


def foretell(group: str, message: Message) -> None:
    """May send before the commit, which may then fail. Sockets must keep it from their pages."""
    effects.meanwhile(partial(_post, [(group, message)]))


def _post(letters: Sequence[Letter]) -> None:
    if _socket_loop and _socket_loop.is_running() and get_ident() != _socket_thread:
        _socket_loop.call_soon_threadsafe(_deliver, letters)
    else:
        _deliver(letters)


def _deliver(letters: Sequence[Letter]) -> None:
    layer = cast(InProcessLayer, channel_layers[DEFAULT_CHANNEL_LAYER])
    try:
        for group, message in letters:
            layer.post(group, message)
    except Exception:
        # Sockets only make things faster: each is checked for moves that it missed.
        logger.exception("Could not reach the sockets.")
