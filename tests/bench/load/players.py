"""Random players on real sockets. They play and measure as the peer's `drive.js` does."""

import asyncio
import json
import math
import random
import re
import time
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from tests.bench.load.samples import Sample
from tests.deltas import Deltas

PATIENCE_SECONDS = 30
HEARTBEAT_SECONDS = 8
OPENED_AT_ONCE = 10

NUMBER = re.compile(r'<div id="update" data-number="(\d+)"')
DECISION = re.compile(r'name="decision" value="(\d+)"')
ACTION = re.compile(r'name="action" value="([^" ]+)"')


class Player:
    """One seat's open page: it keeps the latest update."""

    def __init__(self, socket):
        self.socket = socket
        self.number, self.html, self.updated_at = -1, "", 0.0
        self._news = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def sit(cls, server, match_id, session, forwarded_for="127.0.0.1"):
        address = f"ws://127.0.0.1:{server.port}/matches/{match_id}/socket/?after=0"
        headers = {"Cookie": f"sessionid={session}", "X-Forwarded-For": forwarded_for}
        options = {"origin": server.url, "additional_headers": headers}
        player = cls(await connect(address, proxy=None, ping_interval=None, **options))
        await player.hear_of_move_after(-1)
        return player

    @property
    def actions(self):
        return ACTION.findall(self.html, self.html.rfind('id="actions"'))

    @property
    def decision(self):
        return DECISION.search(self.html, self.html.rfind('id="actions"'))[1]

    async def hear_of_move_after(self, number):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.number <= number:
                self._news.clear()
                await self._news.wait()

    async def leave(self):
        """Fails if the server hung up first or refused a move."""
        if self._listening.done():
            self._listening.result()
            raise AssertionError("The server closed a socket.")
        await self.socket.close()

    async def beat(self, seconds):
        await asyncio.sleep(random.random() * seconds)
        while True:
            await self.socket.send("ping")
            await asyncio.sleep(seconds)

    async def _listen(self):
        deltas = Deltas()
        async for sent in self.socket:
            arrived, frame = time.perf_counter(), deltas.expand(sent)
            if (number := NUMBER.match(frame)) and int(number[1]) > self.number:
                self.number, self.html, self.updated_at = int(number[1]), frame, arrived
                self._news.set()
            assert not frame.startswith('{"refusal"'), frame


@asynccontextmanager
async def heartbeats(players, seconds=HEARTBEAT_SECONDS):
    """Meanwhile each pings as a page does."""
    beating = [asyncio.create_task(player.beat(seconds)) for player in players]
    try:
        yield
    finally:
        for task in beating:
            task.cancel()


@asynccontextmanager
async def seated(site, stocked):
    """The players of each table. Where there are two servers, opponents use different ones."""
    turnstile, tables = asyncio.Semaphore(OPENED_AT_ONCE), []

    async def sit(match_id, sessions):
        async with turnstile:
            seats = zip((site.servers * 2)[:2], sessions, strict=True)
            tables.append([await Player.sit(server, match_id, key) for server, key in seats])

    try:
        await asyncio.gather(*(sit(*table) for table in stocked))
        yield tables
    finally:
        for players in tables:
            await asyncio.gather(*(player.leave() for player in players))


async def play(site, tables, *, rounds=1, slug="earthquake", stock="tables", **manner):
    """Plays `rounds` of so many matches at once. Dealing and sitting down are not measured."""
    latencies, wall, cpu = [], 0.0, 0.0
    for _ in range(rounds):
        async with (
            seated(site, await site.stock(stock, tables, slug)) as matches,
            heartbeats(player for players in matches for player in players),
        ):
            wall, cpu = wall - time.perf_counter(), cpu - site.cpu_seconds()
            played = await asyncio.gather(*(play_out(players, **manner) for players in matches))
            wall, cpu = wall + time.perf_counter(), cpu + site.cpu_seconds()
        latencies += [latency for match in played for latency in match]
    return Sample(latencies, wall, cpu)


async def play_out(players, think_ms=0, most_moves=math.inf):
    """Gives each move's latency. After `most_moves`, whoever is to move resigns."""
    latencies = []
    while any(player.actions for player in players):
        mover, opponent = players if players[0].actions else reversed(players)
        action = random.choice(mover.actions) if len(latencies) < most_moves else "resign"
        if think_ms:
            await asyncio.sleep(random.random() * 2 * think_ms / 1000)
        latencies.append(await _time(mover, opponent, action))
    assert all('id="headline"' in player.html for player in players), "The match is stuck."
    return latencies


async def _time(mover, opponent, action):
    """The milliseconds from a move's sending to the opponent's update."""
    number, move = mover.number, {"decision": mover.decision, "action": action}
    sent = time.perf_counter()
    await mover.socket.send(json.dumps(move))
    for player in (mover, opponent):
        await player.hear_of_move_after(number)
    return 1000 * (opponent.updated_at - sent)
