"""Runs the sockets' database work on one thread, which keeps its connection open.

Channels' own `database_sync_to_async` reconnects on every call, which costs more than a move.
"""

import asyncio
import select
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import connection
from django.utils.translation import activate

from cardgames.common.i18n.languages import active_language

P = ParamSpec("P")
T = TypeVar("T")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")


async def on_database_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls the function there, in the caller's language."""
    work = partial(function, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_thread, _run, work, active_language())


def drop_broken_connection() -> None:
    """Closes this thread's connection if it has failed, so that the next query reconnects."""
    if connection.errors_occurred or _server_closed_connection():
        connection.close()


def _server_closed_connection() -> bool:
    """Checks with no query: PostgreSQL writes to an idle connection only to close it."""
    if connection.vendor != "postgresql" or connection.connection is None:
        return False
    if connection.connection.closed:
        return True
    incoming = select.poll()
    incoming.register(connection.connection, select.POLLIN)
    return bool(incoming.poll(0))


def _run(work: Callable[[], T], language: str) -> T:
    drop_broken_connection()
    activate(language)
    return work()
