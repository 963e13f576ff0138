"""Checks open sockets every few seconds, in batches, so that one query serves many of them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from django.db import Error

logger = logging.getLogger(__name__)

T = TypeVar("T")

BATCH = 100


class SocketCheck(Generic[T]):
    """Passes every member to `check` once in `seconds`. Its task runs only while it has members."""

    def __init__(self, check: Callable[[Sequence[T]], Awaitable[None]], seconds: float) -> None:
        self.check, self.seconds = check, seconds
        self._members: set[T] = set()
        self._task: asyncio.Task[None] | None = None

    def __contains__(self, member: T) -> bool:
        return member in self._members

    def add(self, member: T) -> None:
        self._members.add(member)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep_checking())

    def discard(self, member: T) -> None:
        self._members.discard(member)

    async def _keep_checking(self) -> None:
        while members := list(self._members):
            starts = range(0, len(members), BATCH)
            for start in starts:
                await asyncio.sleep(self.seconds / len(starts))
                try:
                    await self.check(members[start : start + BATCH])
                except Error as error:
                    logger.error("Could not check the open sockets: %s.", type(error).__name__)
