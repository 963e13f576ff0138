"""The site under load, beside Earthquake on boardgame.io: `make bench`. See docs/speed.md."""

import asyncio
import gc
import json
import os
import sys
import time
from contextlib import AsyncExitStack
from statistics import median

import psutil

from tests import services
from tests.bench.load import peer, report, trials
from tests.bench.load.players import Figures, play
from tests.bench.load.sites import Site

RUNS = 3
BUSY = {"tables": 50, "think_ms": 0}
CALM = {"tables": 5, "think_ms": 100}
IDLE_SOCKETS = 2_000
STORED_MATCHES = 100_000
WORN_MATCHES = 1_000
HARD_BOTS = 10

BEGAN = time.monotonic()


def say(doing):
    print(f"{time.monotonic() - BEGAN:4.0f} s  {doing}", file=sys.stderr, flush=True)


async def run_once(plain, crowd, aged):
    """The site and the peer take turns, so that a slow minute falls on both."""
    rows = {"busy": await play(plain, **BUSY)}
    rows["peer_disk_busy"], rows["peer_disk_calm"] = await peer.play("flatfile", BUSY, CALM)
    rows["peer_memory_busy"], rows["peer_memory_calm"] = await peer.play("memory", BUSY, CALM)
    rows["crowded"] = await crowd.play_beside(**CALM)
    rows["calm"] = await play(plain, **CALM)
    rows["aged"] = await play(aged, **CALM)
    return rows


def medians(runs):
    figures = {name: zip(*(run[name] for run in runs), strict=True) for name in runs[0]}
    return {name: Figures(*map(median, each)) for name, each in figures.items()}


async def measure(stack):
    say("Filling four sites")
    plain, crowded, aged, worn = (stack.enter_context(Site()) for _ in range(4))
    _, crowd, _, wear = await asyncio.gather(
        trials.warm_up(plain),
        stack.enter_async_context(trials.crowd(crowded, IDLE_SOCKETS)),
        trials.age(aged, STORED_MATCHES),
        trials.wear(worn, WORN_MATCHES),
    )
    os.sync()  # Or the first run would wait behind all that was written for it.
    gc.freeze()  # Or this process would pause to look through the crowd.
    runs = []
    for number in range(1, RUNS + 1):
        say(f"Run {number} of {RUNS}")
        runs.append(await run_once(plain, crowd, aged))
    rows = medians(runs)
    say("The other games, bots, and two servers")
    for slug in ("entropia", "solarcards"):
        rows[slug] = await trials.play_another_game(worn, slug, **CALM)
    rows["bots"] = await trials.play_beside_bots(worn, HARD_BOTS, **CALM)
    if services.are_installed():
        rows["two_servers"] = await trials.play_scaled_out(**CALM)
    else:
        say(f"Two servers were not measured: {services.NO_SERVICES}")
    return rows, {"kb_per_socket": crowd.kb_per_socket, **wear}


async def main():
    trials.allow_open_files(2 * IDLE_SOCKETS)
    psutil.cpu_times_percent()
    async with AsyncExitStack() as stack:
        rows, memory = await measure(stack)
    # Since the call above. On a virtual machine it shows how far the figures can be trusted.
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    say(f"Done. The host took {stolen}% of this machine's processor time.")
    figures = report.figures(rows, memory)
    print(report.tables(rows, figures))
    print(json.dumps(figures))


if __name__ == "__main__":
    asyncio.run(main())
