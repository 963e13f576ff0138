"""Sends messages to groups of sockets from synchronous code, after the transaction commits."""

import asyncio
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

Message = dict[str, Any]
GroupMessage = tuple[str, Message]
"""A group, and what to send to it."""

# After a failure the channel layer is not tried for this long, so a hung Redis builds no backlog.
RETRY_SECONDS = 3

_socket_loop: asyncio.AbstractEventLoop | None = None
_failed_at: float | None = None


def use_running_loop() -> None:
    """Records the sockets' event loop, the only place where an in-memory layer is safe to use."""
    global _socket_loop
    _socket_loop = asyncio.get_running_loop()


def send(group: str, message: Message) -> None:
    send_all([(group, message)])


def send_all(group_messages: Sequence[GroupMessage]) -> None:
    """Sends each message to its group after the current transaction commits. It does not wait."""
    if group_messages:
        transaction.on_commit(partial(_schedule_delivery, group_messages), robust=True)


async def deliver(group_messages: Sequence[GroupMessage]) -> None:
    """Sends now, on the event loop. While Redis is down it drops the messages, and pages poll.

    Only the Redis client's own timeouts apply. Sends queue for one connection, so a timeout here
    would take a busy server for a lost Redis.
    """
    global _failed_at
    if is_layer_down():
        return
    with suppress_layer_errors():
        for group, message in group_messages:
            await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, message)
        if _failed_at:
            _failed_at = None
            logger.warning("Redis carries sockets' messages again.")


def is_layer_down() -> bool:
    return _failed_at is not None and time.monotonic() < _failed_at + RETRY_SECONDS


@contextmanager
def suppress_layer_errors() -> Iterator[None]:
    """Suppresses Redis errors, marks the channel layer as down, and logs each outage once."""
    global _failed_at
    try:
        yield
    except _layer_errors() as error:
        if _failed_at is None:
            logger.warning("Redis is away (%s), so pages poll.", type(error).__name__)
        _failed_at = time.monotonic()


def _layer_errors() -> tuple[type[Exception], ...]:
    if not settings.REDIS_URL:
        return ()
    from redis import RedisError  # It is installed only with the `redis` extra.

    return (RedisError,)


def _schedule_delivery(group_messages: Sequence[GroupMessage]) -> None:
    if _socket_loop and _socket_loop.is_running():
        asyncio.run_coroutine_threadsafe(deliver(group_messages), _socket_loop)
    elif settings.REDIS_URL:
        # A command has no sockets of its own, but the servers do.
        async_to_sync(deliver)(group_messages)
