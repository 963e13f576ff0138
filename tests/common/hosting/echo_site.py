"""Settings for a site whose sockets do as they are told, to test the server beneath them."""

import asyncio
import os

from django.conf import settings

from cardgames.settings import *  # noqa: F403

ASGI_APPLICATION = f"{__name__}.application"
DUE_WORK = [f"{__name__}.leave_a_mark"]
A_WEEK = 7 * 24 * 60 * 60


def leave_a_mark():
    (settings.DATA_DIR / "due-work-was-done").touch()


async def application(scope, receive, send):
    if scope["path"] == "/slow/":
        (settings.DATA_DIR / "slow-request-began").touch()
        await asyncio.sleep(1)
    if scope["type"] == "http" or scope["path"] != "/echo/":
        from cardgames import asgi

        await asgi.application(scope, receive, send)
        return
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        if text == "grow old":
            protocol = send.args[0]
            protocol.socket_opened -= A_WEEK
            protocol.check_timeouts()
        elif text == "lots":
            text = "x" * 2_000_000
        elif text == "count open files":
            text = str(len(os.listdir("/dev/fd")))  # noqa: PTH208
        await send({"type": "websocket.send", "text": text})
