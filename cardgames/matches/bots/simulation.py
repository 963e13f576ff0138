"""Spreads a series of simulated matches over the cores.

The workers import this module without setting Django up, so it imports no model.
"""

import multiprocessing
import os
import signal
from collections.abc import Generator
from functools import partial
from typing import Any

from msgspec.structs import asdict

from games import registry
from games.engine import simulation
from games.engine.simulation import Result, Series


def play_series(series: Series, processes: int | None = None) -> Generator[Result, None, None]:
    """Yields the matches' results, which are the same and in order for any number of processes."""
    processes = min(processes or os.cpu_count() or 1, series.matches)
    if processes == 1:
        yield from simulation.play_series(series)
        return
    # A game holds modules, which cannot be sent to another process, so it goes by name.
    fields = asdict(series)
    game = fields.pop("game")
    play = partial(_play, game.slug, game.version, fields)
    # Unlike an executor, a pool ends its workers at once, so a second Ctrl-C cannot hang it.
    with multiprocessing.get_context("spawn").Pool(processes, _leave_ctrl_c_to_parent) as pool:
        yield from pool.imap(play, range(series.matches))


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(slug: str, version: int, fields: dict[str, Any], number: int) -> Result:
    return simulation.play_number(Series(registry.get(slug, version), **fields), number)
