"""The site under load, beside Earthquake on boardgame.io: `make bench`. See docs/speed.md."""

import argparse
import asyncio
import gc
import json
import os
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack

import psutil

from tests import services
from tests.bench.load import peer, report, trials
from tests.bench.load.players import play
from tests.bench.load.samples import NOTHING
from tests.bench.load.sites import Site
from tests.bench.load.storms import STORMS

BUSY = {"tables": 50, "think_ms": 0}
CALM = {"tables": 5, "think_ms": 100}
IDLE_SOCKETS = 2_000
STORED_MATCHES = 100_000
WORN_MATCHES = 1_000
HARD_BOTS = 10
SPECTATORS = 500

BEGAN = time.monotonic()


def say(doing):
    print(f"{time.monotonic() - BEGAN:4.0f} s  {doing}", file=sys.stderr, flush=True)


async def run_once(plain, crowd, aged, troubled):
    """The site and the peer take turns, so that a slow minute falls on both."""
    rows = {"busy": await play(plain, **BUSY)}
    rows["peer_disk_busy"], rows["peer_disk_calm"] = await peer.play("flatfile", BUSY, CALM)
    rows["peer_memory_busy"], rows["peer_memory_calm"] = await peer.play("memory", BUSY, CALM)
    rows["crowded"] = await crowd.play_beside(**CALM)
    rows["calm"] = await play(plain, **CALM)
    rows["translated"] = await trials.play_translated(plain, **CALM)
    rows["aged"] = await play(aged, **CALM)
    # A new start gives each of these its whole allowance of sockets again.
    await troubled.restart()
    await trials.warm_up(troubled)
    rows["watched"] = await trials.play_beside_spectators(troubled, SPECTATORS, **CALM)
    await troubled.restart()
    await trials.warm_up(troubled)
    rows["flooded"] = await trials.play_beside_a_flood(troubled, **CALM)
    return rows


async def measure(stack):
    say("Filling four sites")
    plain, crowded, aged, worn = (stack.enter_context(Site()) for _ in range(4))
    _, crowd, _, wear = await asyncio.gather(
        trials.warm_up(plain),
        stack.enter_async_context(trials.crowd(crowded, IDLE_SOCKETS)),
        trials.age(aged, STORED_MATCHES),
        trials.wear(worn, WORN_MATCHES),
    )
    await trials.warm_up_translated(plain)
    os.sync()  # Or the first run would wait behind all that was written for it.
    gc.freeze()  # Or this process would pause to look through the crowd.
    rows, fewest = defaultdict(lambda: NOTHING), 0
    while fewest < trials.MOVES_FOR_A_P95:
        say(f"A run of every load. The shortest has {fewest} moves so far.")
        for name, sample in (await run_once(plain, crowd, aged, worn)).items():
            rows[name] += sample
        fewest = min(sample.moves for sample in rows.values())
    say("The other games, bots, and two servers")
    for slug in ("entropia", "solarcards"):
        rows[slug] = await trials.play_another_game(plain, slug, **CALM)
    rows["bots"] = await trials.enough_of(lambda: trials.play_beside_bots(plain, HARD_BOTS, **CALM))
    others = {"kb_per_socket": crowd.kb_per_socket, **wear}
    if services.are_installed():
        rows["two_servers"], others["bystander_cpu"] = await trials.play_scaled_out(BUSY, CALM)
    else:
        say(f"Two servers were not measured: {services.NO_SERVICES}")
    return {name: sample.figures for name, sample in rows.items()}, others


async def measure_everything(stack):
    rows, others = await measure(stack)
    return rows, report.figures(rows, others)


async def measure_translated(stack):
    """`p95_translated` alone, which needs no peer."""
    site = stack.enter_context(Site())
    await trials.warm_up(site)
    await trials.warm_up_translated(site)
    calm = translated = NOTHING
    while (fewest := min(calm.moves, translated.moves)) < trials.MOVES_FOR_A_P95:
        say(f"A run of both loads. The shorter has {fewest} moves so far.")
        calm += await play(site, **CALM)
        translated += await trials.play_translated(site, **CALM)
    rows = {"calm": calm.figures, "translated": translated.figures}
    ratio = rows["translated"].p95_ms / rows["calm"].p95_ms
    return rows, report.with_loads({"p95_translated": ratio}, rows)


async def measure_storms(_stack):
    rows = {}
    for name in STORMS:
        say(f"A storm of {name}")
        with Site({"CARDGAMES_PROXIES": "1"}) as site:
            await trials.warm_up(site)
            rows[name] = (await trials.play_in_a_storm(site, name, **CALM, most_moves=30)).figures
    return rows, report.with_loads({}, rows)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {"p95_translated": measure_translated, "storms": measure_storms}
    parser.add_argument("part", nargs="?", choices=parts, help="measure only this")
    run = parts.get(parser.parse_args().part, measure_everything)
    trials.allow_open_files(2 * IDLE_SOCKETS)
    psutil.cpu_times_percent()
    async with AsyncExitStack() as stack:
        rows, figures = await run(stack)
    # Since the call above. On a virtual machine it shows how far the figures can be trusted.
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    say(f"Done. The host took {stolen}% of this machine's processor time.")
    print(report.tables(rows, figures))
    print(json.dumps(figures))


if __name__ == "__main__":
    asyncio.run(main())
