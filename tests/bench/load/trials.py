"""The conditions that a site is measured under: crowded, aged, worn, among bots, scaled out."""

import asyncio
import json
import resource
import time
from contextlib import asynccontextmanager
from typing import NamedTuple

from cardgames.realtime.sockets import RENEW_SECONDS
from tests.bench.load import nuisances
from tests.bench.load.players import Player, heartbeats, play, play_out, seated
from tests.bench.load.samples import NOTHING
from tests.bench.load.sites import Site, scaled_out
from tests.bench.load.storms import STORMS

WARM_UP_TABLES = 5
MOVES_FOR_A_P95 = 1000
# Random players need hundreds of moves to end a match of the other games.
MOVES_OF_A_SAMPLE = 30
# Random players take far longer over a match of Earthquake than those who try to win.
MOVES_OF_A_USUAL_MATCH = 20
MOVES_OF_A_SHORT_MATCH = 1
LONG = ("long-game",)


class Crowd(NamedTuple):
    site: Site
    players: list[Player]
    kb_per_socket: float

    async def play_beside(self, **load):
        """Only meanwhile does the crowd ping at full pace, which would slow the other loads."""
        async with heartbeats(self.players):
            return await play(self.site, **load)


async def warm_up(site):
    await play(site, WARM_UP_TABLES, rounds=2)


async def warm_up_translated(site):
    """Each language has caches of its own to fill."""
    await play_translated(site, tables=WARM_UP_TABLES, rounds=2)


async def play_translated(site, **load):
    return await play(site, stock="translated_tables", **load)


@asynccontextmanager
async def crowd(site, sockets):
    """So many signed-in players, each with a slow match open."""
    await warm_up(site)
    stocked, before = await site.stock("idle_tables", sockets // 2), site.resident_kb()
    async with seated(site, stocked) as tables:
        players = [player for table in tables for player in table]
        kb_per_socket = (site.resident_kb() - before) / sockets
        # After a silence, every player would seem to come back at once.
        async with heartbeats(players, RENEW_SECONDS + 1):
            yield Crowd(site, players, kb_per_socket)


async def age(site, matches):
    await play(site, WARM_UP_TABLES, most_moves=MOVES_OF_A_USUAL_MATCH)
    with site.stopped():
        assert await site.stock("age", matches) >= matches
    await warm_up(site)


async def wear(site, matches, tables=50):
    """The server's memory after a quarter of so many short matches, and after all of them."""
    rounds = matches // tables
    await play(site, tables, rounds=rounds // 4, most_moves=MOVES_OF_A_SHORT_MATCH)
    early = site.resident_kb()
    await play(site, tables, rounds=rounds - rounds // 4, most_moves=MOVES_OF_A_SHORT_MATCH)
    return {"mb_early": early / 1024, "mb_late": site.resident_kb() / 1024}


async def enough_of(play_a_round):
    sample = NOTHING
    while sample.moves < MOVES_FOR_A_P95:
        sample += await play_a_round()
    return sample


async def play_another_game(site, slug, **load):
    manner = {"slug": slug, "most_moves": MOVES_OF_A_SAMPLE}
    await play(site, WARM_UP_TABLES, **manner)
    return await enough_of(lambda: play(site, **manner, **load))


async def play_beside_bots(site, bots, **load):
    """Each of so many matches has a `hard` bot to move, throughout."""
    matches = await site.stock("bot_matches", bots, "hard")
    sample = await play(site, **load)
    moves = await site.stock("moves_in_running", matches)
    assert len(moves) == bots, "A match of bots ended too soon."
    assert all(moves), "A bot never moved."
    await site.stock("cancel", matches)
    return sample


async def play_beside_spectators(site, spectators, tables, think_ms):
    """One more table plays at the same pace, in front of so many spectators."""
    stocked = await site.stock("tables", 1, "earthquake", "live", "star", LONG)
    async with (
        seated(site, stocked) as (stars,),
        nuisances.running("spectators", site.servers[0], stocked[0][0], spectators) as counts,
    ):
        show = asyncio.create_task(play_out(stars, think_ms))
        sample = await play(site, tables, think_ms=think_ms)
        show.cancel()
    assert counts["updates"] >= spectators, "The spectators saw nothing."
    return sample


async def play_beside_a_flood(site, **load):
    flooders = await site.stock("match_to_move_in", "flooder")
    async with nuisances.running("flood", site.servers[0], *flooders) as counts:
        sample = await play(site, **load)
    assert all(counts.get(kind) for kind in ("frames", "sockets", "hints")), counts
    return sample


async def play_in_a_storm(site, name, **load):
    matches = await site.stock("tables", STORMS[name][0], "earthquake", "live", "stormer", LONG)
    async with nuisances.running("storm", site.servers[0], name, json.dumps(matches)):
        return await play(site, **load)


async def play_scaled_out(busy, calm):
    """Gives a sample, and `bystander_cpu`."""
    with scaled_out() as site:
        await warm_up(site)
        sample = await enough_of(lambda: play(site, **calm))
        return sample, await _bystanders_share(site, busy)


async def _bystanders_share(site, load):
    """What the second server spends, beyond its idling, while all play on the first."""
    home, bystander = site.servers
    before, began = site.cpu_seconds([bystander]), time.monotonic()
    with site.playing_on(home):
        sample = await play(site, **load)
    spent, seconds = site.cpu_seconds([bystander]) - before, time.monotonic() - began
    await asyncio.sleep(seconds)
    idling = site.cpu_seconds([bystander]) - before - spent
    return max(0, spent - idling) / sample.cpu_seconds


def allow_open_files(count):
    """For this process and the servers that it starts."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
