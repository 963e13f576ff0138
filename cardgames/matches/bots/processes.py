"""The process pools in which bots choose their moves, so that no request waits for them.

The workers import this module without setting Django up, so it imports no model.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from enum import Enum, auto
from functools import cache, partial
from typing import Any, TypeVar

from games import registry
from games.engine import bots
from games.engine.bots import Advice
from games.engine.chance import Chance, new_seed
from games.engine.contract import Event
from games.engine.encoding import decode_events, decode_sight, encode
from games.engine.game import AnyGame
from games.engine.referee import Sight

T = TypeVar("T")

MAX_PROCESSES = 4
SEARCH_NICENESS = 10


class Pool(Enum):
    """The kinds of work. Each has its own processes, so it never waits behind another kind."""

    QUICK = auto()
    SEARCH = auto()
    HINT = auto()

    @classmethod
    def for_bot(cls, bot: str) -> "Pool":
        return cls.SEARCH if bot == bots.HARD else cls.QUICK

    @property
    def size(self) -> int:
        """How many tasks it can run at once. Callers hand it no more than that."""
        spare_cores = max(1, min(MAX_PROCESSES, (os.cpu_count() or 1) - 1))
        return spare_cores if self is Pool.SEARCH else 1


def think(game: AnyGame, bot: str, sight: Sight[Any, Any], events: Sequence[Event]) -> Future[str]:
    """Has a worker choose a bot's move. The future gives the action's key."""
    return _submit(Pool.for_bot(bot), partial(bots.choose, bot=bot), game, sight, events)


def advise(game: AnyGame, sight: Sight[Any, Any], events: Sequence[Event]) -> Future[Advice]:
    return _submit(Pool.HINT, bots.advise, game, sight, events)


def _submit(
    kind: Pool,
    ask: Callable[..., T],
    game: AnyGame,
    sight: Sight[Any, Any],
    events: Sequence[Event],
) -> Future[T]:
    work = partial(_run_in_worker, ask, game.slug, game.version, encode(sight), encode(events))
    try:
        return pool(kind).submit(work)
    except BrokenExecutor:
        pool.cache_clear()
        return pool(kind).submit(work)


@cache
def pool(kind: Pool) -> Executor:
    """The executor for a kind of work. Searches and hints run at a low priority."""
    return ProcessPoolExecutor(
        max_workers=kind.size,
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_init_worker,
        initargs=(0 if kind is Pool.QUICK else SEARCH_NICENESS,),
    )


def _run_in_worker(ask: Callable[..., T], slug: str, version: int, sight: str, events: str) -> T:
    game = registry.get(slug, version)
    return ask(
        game,
        sight=decode_sight(game, sight),
        known_events=decode_events(game, events),
        chance=Chance(new_seed()),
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
