"""Where sockets do their database work.

Channels' own `database_sync_to_async` reconnects on every call, which costs more than a move.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")


async def on_database_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    work = partial(function, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_thread, _run, work)


def drop_broken_connection() -> None:
    """Lets a thread that keeps its connection recover when the database has gone away."""
    if connection.errors_occurred:
        connection.close()


def _run(work: Callable[[], T]) -> T:
    try:
        return work()
    finally:
        drop_broken_connection()
