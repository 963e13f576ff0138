"""Limits how many tasks of one client, or of one kind, run at once."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager


class QueueFull(Exception):
    pass


class KeyedSemaphore:
    """A semaphore for each key, which raises `QueueFull` once too many hold it or wait for it."""

    def __init__(self, slots: int, max_length: float = math.inf) -> None:
        self._slots, self._max_length = slots, max_length
        self._semaphores: dict[Hashable, asyncio.Semaphore] = {}
        self._lengths = Counter[Hashable]()

    @asynccontextmanager
    async def slot(self, key: Hashable) -> AsyncIterator[None]:
        await self.acquire(key)
        try:
            yield
        finally:
            self.release(key)

    async def acquire(self, key: Hashable) -> None:
        if self._lengths[key] >= self._max_length:
            raise QueueFull
        self._lengths[key] += 1
        try:
            await self._semaphores.setdefault(key, asyncio.Semaphore(self._slots)).acquire()
        except asyncio.CancelledError:
            self._leave(key)
            raise

    def release(self, key: Hashable) -> None:
        self._semaphores[key].release()
        self._leave(key)

    def _leave(self, key: Hashable) -> None:
        self._lengths[key] -= 1
        if not self._lengths[key]:
            del self._lengths[key], self._semaphores[key]
