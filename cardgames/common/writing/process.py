"""The writer's own process. It imports this module before Django is set up."""

import gc
import logging
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum
from multiprocessing.connection import Connection
from typing import Any

import django
from django.db import Error, connection, transaction

from cardgames.common.database_thread import drop_broken_connection
from cardgames.common.writing import effects
from cardgames.common.writing.effects import Effect

logger = logging.getLogger(__name__)

Arguments = tuple[Any, ...]


class NoResult(Enum):
    """Stands for the result of a call that raised, or whose transaction may have been lost."""

    FAILED = 1


class _Courier:
    """Sends the server effects, and the results of a batch or `None` if they are still to come."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._committed: list[Effect] = []
        self.is_busy = False

    def carry_later(self, effect: Effect) -> None:
        self._committed.append(effect)

    def carry_now(self, effect: Effect) -> None:
        if not self.is_busy:
            self._pipe.send(([effect], None))

    def report(self, results: list[Any]) -> None:
        self._pipe.send((self._committed, results))
        self._committed.clear()


def main(pipe: Connection) -> None:
    """Is sent a function, and then batches of calls to it.

    It leaves Ctrl-C to the server, and ends when the server does, however that happens.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    django.setup()
    effects.send_by(courier := _Courier(pipe))
    with suppress(EOFError, ConnectionError):
        function = pipe.recv()
        gc.freeze()
        courier.report([])
        while calls := pipe.recv():
            courier.is_busy = len(calls) > 1
            courier.report(run_batch(function, calls))


def run_batch(function: Callable[..., Any], calls: Sequence[Arguments]) -> list[Any]:
    """On SQLite they share one sync to disk. On PostgreSQL, sharing their locks could deadlock."""
    drop_broken_connection()
    if len(calls) == 1 or connection.vendor != "sqlite":
        return [_run(function, arguments) for arguments in calls]
    with suppress(Error), transaction.atomic():
        results = [_run(function, arguments) for arguments in calls]
        # After some errors, such as a full disk, SQLite drops the whole transaction.
        if not transaction.get_rollback():
            return results
    return [NoResult.FAILED] * len(calls)


def _run(function: Callable[..., Any], arguments: Arguments) -> Any:
    try:
        return function(*arguments)
    except Exception as error:
        # The server then has the exception itself, with its traceback.
        logger.warning("The writer met %s, so the server tries instead.", type(error).__name__)
        return NoResult.FAILED
