"""Clients that trouble the benchmark's own server: a crowd of spectators, a flood, and storms.

Each runs in a process of its own, at a low priority, since a real one has its own machine.
"""

import asyncio
import json
import os
import sys
from collections import Counter
from contextlib import asynccontextmanager, suppress
from subprocess import PIPE
from types import SimpleNamespace

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.bench.load.storms import STORMS

OPENED_AT_ONCE = 10
LOOPS_OF_EACH_FLOOD = 8
TOKEN = "x" * 32


@asynccontextmanager
async def running(name, server, *arguments):
    """Gives a dictionary that holds, afterwards, what the nuisance counted."""
    command = ["-m", __name__, name, str(server.port), *map(str, arguments)]
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdin=PIPE, stdout=PIPE
    )
    counts = {}
    try:
        assert await process.stdout.readline() == b"ready\n"
        yield counts
    finally:
        output, _ = await process.communicate(b"\n")
    counts.update(json.loads(output))


def _socket(port, match_id, session=""):
    address = f"ws://127.0.0.1:{port}/matches/{match_id}/socket/?after=0"
    options = {"additional_headers": {"Cookie": f"sessionid={session}"}, "close_timeout": 0}
    return connect(address, origin=f"http://127.0.0.1:{port}", proxy=None, **options)


async def spectators(counts, port, match_id, number):
    turnstile = asyncio.Semaphore(OPENED_AT_ONCE)

    async def arrive():
        async with turnstile:
            socket = await _socket(port, match_id)
            await socket.recv()
            return socket

    async def watch(socket):
        async for _frame in socket:
            counts["updates"] += 1

    return map(watch, await asyncio.gather(*(arrive() for _ in range(int(number)))))


async def flood(counts, port, match_id, session):
    """With a login and without, it floods frames, sockets and hints, as fast as they are taken."""
    held = []

    async def send_frames(login, frame):
        async with _socket(port, match_id, login) as socket:
            while True:
                await socket.send(frame)
                counts["frames"] += 1
                await asyncio.sleep(0)

    async def hold_a_socket(login):
        counts["sockets"] += 1
        held.append(await _socket(port, match_id, login))

    async def ask_for_a_hint():
        counts["hints"] += 1
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(
            f"POST /matches/{match_id}/hint/ HTTP/1.1\r\nHost: 127.0.0.1\r\nHX-Request: true\r\n"
            f"Cookie: sessionid={session}; csrftoken={TOKEN}\r\nX-CSRFToken: {TOKEN}\r\n"
            "Content-Length: 0\r\nConnection: close\r\n\r\n".encode()
        )
        counts["hints given"] += b"Hint: " in await reader.read()
        writer.close()

    async def again_and_again(attempt, *arguments):
        while True:
            with suppress(WebSocketException, OSError):
                await attempt(*arguments)

    logins, frames = ("", session), ("ping", '{"decision": 9, "action": "x"}', "x" * 16_000)
    attempts = [(send_frames, logins[n % 2], frames[n % 3]) for n in range(LOOPS_OF_EACH_FLOOD)]
    attempts += [(hold_a_socket, logins[n % 2]) for n in range(LOOPS_OF_EACH_FLOOD)]
    attempts += [(ask_for_a_hint,)] * LOOPS_OF_EACH_FLOOD
    return (again_and_again(*attempt) for attempt in attempts)


async def storm(_counts, port, name, stocked):
    server = SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}")
    return await STORMS[name][1](server, json.loads(stocked))


async def _main(name, port, *arguments):
    counts = Counter()
    start = {"spectators": spectators, "flood": flood, "storm": storm}[name]
    work = await start(counts, int(port), *arguments)
    tasks = [asyncio.create_task(each) for each in work]
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.readline)
    assert not [task for task in tasks if task.done()], "A client stopped by itself."
    print(json.dumps(counts))


if __name__ == "__main__":
    os.nice(19)
    asyncio.run(_main(*sys.argv[1:]))
