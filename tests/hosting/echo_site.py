"""Settings for a stub site whose sockets obey the test, to test the server beneath them."""

import asyncio
import os
from itertools import pairwise

from django.conf import settings

from tests.server import wait_until
from tests.server_settings import *  # noqa: F403

ASGI_APPLICATION = f"{__name__}.application"
DUE_WORK = [f"{__name__}.leave_a_mark"]
A_WEEK = 7 * 24 * 60 * 60


def leave_a_mark():
    (settings.DATA_DIR / "due-work-was-done").touch()


async def keep_sending(send, text, times, pause):
    """Without ever reading."""
    for _ in range(times):
        await send({"type": "websocket.send", "text": text})
        await asyncio.sleep(pause)


def open_files():
    return len(os.listdir("/dev/fd"))  # noqa: PTH208


async def stall(send):
    """Blocks the event loop. Returns the most files that any of its next turns opened."""
    await send({"type": "websocket.send", "text": "stalling"})
    wait_until((settings.DATA_DIR / "go-on").exists)
    (settings.DATA_DIR / "go-on").unlink()
    counts = []
    for _ in range(20):
        counts.append(open_files())
        await asyncio.sleep(0)
    return max(after - before for before, after in pairwise(counts))


async def outlast_the_browser(receive, send, seconds):
    while (await receive())["type"] != "http.disconnect":
        (settings.DATA_DIR / "abandoned-request-began").touch()
    request = send.args[0]
    request.server.connections[request]["disconnected"] -= seconds
    request.server.application_checker()
    try:
        await asyncio.sleep(0)
        (settings.DATA_DIR / "abandoned-request-finished").touch()
    finally:
        (settings.DATA_DIR / "abandoned-request-ended").touch()


async def application(scope, receive, send):
    if scope["path"] == "/abandoned/":
        await outlast_the_browser(receive, send, seconds=int(scope["query_string"]))
        return
    if scope["path"] == "/slow/":
        (settings.DATA_DIR / "slow-request-began").touch()
        await asyncio.sleep(1)
    if scope["type"] == "http" or scope["path"] != "/echo/":
        from cardgames import asgi

        await asgi.application(scope, receive, send)
        return
    await receive()
    if scope["query_string"] == b"unanswered":
        (settings.DATA_DIR / "handshake-began").touch()
        await receive()
        return
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        if text == "grow old":
            protocol = send.args[0]
            protocol.socket_opened -= A_WEEK
            protocol.check_timeouts()
        elif text == "lots":
            text = "x" * 2_000_000
        elif text == "pour":
            await keep_sending(send, "x" * 16_000, times=2000, pause=0)
        elif text == "chatter":
            await keep_sending(send, "x", times=100, pause=0.02)
        elif text == "count open files":
            text = str(open_files())
        elif text == "stall":
            text = str(await stall(send))
        await send({"type": "websocket.send", "text": text})
