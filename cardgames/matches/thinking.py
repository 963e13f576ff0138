"""Bots think in other processes, so that no move waits for them.

Those processes import this module without setting Django up, so it imports no model.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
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


def think(game: AnyGame, bot: str, sight: Sight[Any, Any], events: Sequence[Event]) -> Future[str]:
    """The key of the bot's action, when it has chosen."""
    searches = bot == bots.HARD and sight.decision.kind != "reaction"
    return _submit(searches, partial(bots.choose, bot=bot), game, sight, events)


def advise(game: AnyGame, sight: Sight[Any, Any], events: Sequence[Event]) -> Future[Advice]:
    return _submit(True, bots.advise, game, sight, events)


def _submit(
    searches: bool,
    ask: Callable[..., T],
    game: AnyGame,
    sight: Sight[Any, Any],
    events: Sequence[Event],
) -> Future[T]:
    work = partial(_answer, ask, game.slug, game.version, encode(sight), encode(events))
    try:
        return pool(searches).submit(work)
    except BrokenExecutor:
        pool.cache_clear()
        return pool(searches).submit(work)


@cache
def pool(searches: bool) -> Executor:
    """Searches have processes of their own, at a low priority, so that they hold nobody up."""
    spare_cores = max(1, min(MAX_PROCESSES, (os.cpu_count() or 1) - 1))
    return _spawn_pool(spare_cores, SEARCH_NICENESS) if searches else _spawn_pool(1)


def _spawn_pool(processes: int, niceness: int = 0) -> Executor:
    """Processes that leave Ctrl-C to this one, and never outlive it."""
    return ProcessPoolExecutor(
        max_workers=processes,
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_follow_the_server,
        initargs=(niceness,),
    )


def _answer(ask: Callable[..., T], slug: str, version: int, sight: str, events: str) -> T:
    game = registry.get(slug, version)
    return ask(
        game,
        sight=decode_sight(game, sight),
        known_events=decode_events(game, events),
        chance=Chance(new_seed()),
    )


def _follow_the_server(niceness: int) -> None:
    """Leaves Ctrl-C to the server, and ends with it even if it is killed."""
    os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
