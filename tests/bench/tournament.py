"""Pairs and deals tournaments of 128 on a real server, and times another table's moves meanwhile.

.venv/bin/python -m tests.bench.tournament [swiss] [league]
"""

import asyncio
import statistics
import sys
import time

from tests.bench.load.players import play
from tests.bench.load.sites import Site

PLAYERS = 128
TRIALS = {
    "swiss": ({"format": "swiss"}, 64),
    "league": ({"format": "round_robin", "is_all_at_once": True}, 26 * 64),
}
"""Each one's terms, and how many matches it opens at first."""
SAMPLE_SECONDS = 4
SECONDS_AFTER_THE_DEADLINE = 25


async def moves_until(site, is_done):
    """Plays at another table, and returns the milliseconds that each move took."""
    latencies = []
    while not latencies or not await is_done():
        latencies += (await play(site, 1, think_ms=20, most_moves=30)).latencies_ms
    return latencies


async def moves_for(site, seconds):
    end = time.monotonic() + seconds

    async def is_done():
        return time.monotonic() > end

    return await moves_until(site, is_done)


def report(what, latencies):
    cuts = statistics.quantiles(latencies, n=100, method="inclusive")
    figures = f"p50 {cuts[49]:.0f} ms, p95 {cuts[94]:.0f} ms, slowest {max(latencies):.0f} ms"
    print(f"{what}. Another table's {len(latencies)} moves: {figures}", flush=True)


async def measure(site, name):
    terms, matches = TRIALS[name]
    tournament_id = await site.stock("tournament", PLAYERS, terms)

    async def is_dealt():
        return (await site.stock("tournament_progress", tournament_id))[2] == matches

    await site.stock("start_tournament", tournament_id)
    latencies = await moves_until(site, is_dealt)
    paired, dealt, _count = await site.stock("tournament_progress", tournament_id)
    report(f"{name}: paired after {paired:.2f} s, {matches} dealt after {dealt:.1f} s", latencies)
    report(f"{name}: all open", await moves_for(site, SAMPLE_SECONDS))
    if name == "league":
        await site.stock("bring_deadline_forward", tournament_id)
        latencies = await moves_for(site, SECONDS_AFTER_THE_DEADLINE)
        moves = await site.stock("moves_by_bots_at_deadlines")
        report(f"{name}: {moves} bots' moves in {SECONDS_AFTER_THE_DEADLINE} s", latencies)
        delays = [await site.stock("bots_delay") for _match in range(3)]
        print(f"{name}: another table's bot is then at most {max(delays):.0f} ms late")


async def main(names):
    with Site() as site:
        await moves_for(site, 1)
        report("No tournament", await moves_for(site, SAMPLE_SECONDS))
        for name in names:
            await measure(site, name)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or list(TRIALS)))
