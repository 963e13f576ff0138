"""Spreads a series of simulated matches over the cores.

The workers import this module without setting Django up, so it imports no model.
"""

import os
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future
from typing import Any

from msgspec.structs import asdict

from cardgames.matches.thinking import spawn_pool
from games import registry
from games.engine import simulation
from games.engine.simulation import Result, Series

QUEUED_FOR_EACH = 8
"""Enough that one long match leaves no worker idle, without queueing the whole series."""


def play_series(series: Series, processes: int | None = None) -> Generator[Result, None, None]:
    """The same results, in the same order, whatever the number of processes."""
    processes = min(processes or os.cpu_count() or 1, series.matches)
    if processes == 1:
        yield from simulation.play_series(series)
        return
    # A game holds modules, which cannot be sent to another process, so it goes by name.
    fields = asdict(series)
    game = fields.pop("game")
    pool, queued = spawn_pool(processes), deque[Future[Result]]()
    try:
        for number in range(series.matches):
            queued.append(pool.submit(_play, game.slug, game.version, fields, number))
            if len(queued) == QUEUED_FOR_EACH * processes:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    finally:
        pool.shutdown(cancel_futures=True)


def _play(slug: str, version: int, fields: dict[str, Any], number: int) -> Result:
    return simulation.play_number(Series(registry.get(slug, version), **fields), number)
