"""Has another process work out a round's tables, or a round robin's schedule."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from cardgames.realtime import loop, pools
from cardgames.realtime.pools import Pool
from cardgames.tournaments.locked_tournament import JOB

T = TypeVar("T")

# A result is left behind if its tournament is cancelled, or another server makes the round.
MAX_RESULTS_KEPT = 20


class _Task(NamedTuple):
    arguments: tuple[Any, ...]
    result: Future[Any]


class Pairer:
    """Hands the pool one task at a time, and keeps its result. Only the loop's thread uses it."""

    def __init__(self) -> None:
        self._tasks: dict[str, _Task] = {}

    def ask(self, tournament_id: str, work: Callable[..., T], *arguments: Any) -> T | None:
        """Returns what `work` gave for these very arguments, or `None` until it has.

        So tables that were worked out for a field that has since changed are never used.
        """
        task = self._tasks.get(tournament_id)
        if task is None or task.arguments != arguments:
            if not all(each.result.done() for each in self._tasks.values()):
                return None
            task = self._start(tournament_id, work, arguments)
        if not task.result.done():
            return None
        del self._tasks[tournament_id]
        return cast(T, task.result.result())

    def _start(
        self, tournament_id: str, work: Callable[..., Any], arguments: tuple[Any, ...]
    ) -> _Task:
        if len(self._tasks) >= MAX_RESULTS_KEPT:
            del self._tasks[next(iter(self._tasks))]
        task = _Task(arguments, pools.submit(Pool.PAIRING, partial(work, *arguments)))
        task.result.add_done_callback(lambda _result: loop.wake(JOB))
        self._tasks[tournament_id] = task
        return task
