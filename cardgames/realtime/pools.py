"""The process pools in which bots think and rounds are paired, so that no request waits for them.

The workers import this module without setting Django up, so it imports no model.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from enum import Enum, auto
from functools import cache
from typing import TypeVar

T = TypeVar("T")

MAX_PROCESSES = 4


class Pool(Enum):
    """The kinds of work. Each has its own processes, so it never waits behind another kind."""

    QUICK = auto()
    SEARCH = auto()
    HINT = auto()
    RETRY = auto()
    BACKGROUND = auto()
    PAIRING = auto()

    @property
    def size(self) -> int:
        """How many tasks it can run at once. Callers hand it no more than that."""
        spare_cores = max(1, min(MAX_PROCESSES, (os.cpu_count() or 1) - 1))
        return spare_cores if self is Pool.SEARCH else 1


NICENESS = {
    Pool.QUICK: 0,
    Pool.PAIRING: 5,
    Pool.SEARCH: 10,
    Pool.HINT: 10,
    Pool.RETRY: 15,
    Pool.BACKGROUND: 19,
}


def submit(kind: Pool, work: Callable[[], T]) -> Future[T]:
    """Hands picklable work to a pool, which is started afresh if one of its processes has died."""
    try:
        return pool(kind).submit(work)
    except BrokenExecutor:
        pool.cache_clear()
        return pool(kind).submit(work)


@cache
def pool(kind: Pool) -> Executor:
    return ProcessPoolExecutor(
        max_workers=kind.size,
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_init_worker,
        initargs=(NICENESS[kind],),
    )


def _init_worker(niceness: int) -> None:
    """Makes a worker ignore Ctrl-C, and exit with the server even if that is killed."""
    os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
