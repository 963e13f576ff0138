"""Makes one HTTPS request, whose whole time and whose reply are bounded.

It uses aiohttp, because the timeout of `requests` starts again with each byte that arrives.
"""

import asyncio
import os
import ssl
import threading
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import aiohttp
from requests.utils import DEFAULT_CA_BUNDLE_PATH

from cardgames.notifications.webhooks.formats import Request

TIMEOUT_SECONDS = 6.0
MAX_REPLY_BYTES = 2048
HEADERS = {
    "Content-Type": "application/json",
    "Accept-Encoding": "identity",
    # Discord asks for this form, and may block a request without it.
    "User-Agent": "DiscordBot (Cardgames, 1)",
}


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    text: str


class NoReply(Exception):
    """Its text is only the kind of fault, since the library's own may quote the address."""


def post(request: Request) -> Reply:
    """Blocks until the reply or the timeout, and follows no redirect."""
    # Push trusts the same certificates, and takes the same proxy from the environment.
    trusted = _trusting(os.environ.get("REQUESTS_CA_BUNDLE") or DEFAULT_CA_BUNDLE_PATH)
    attempt = asyncio.wait_for(_post(request, trusted), TIMEOUT_SECONDS)
    try:
        return asyncio.run_coroutine_threadsafe(attempt, _event_loop()).result()
    except (aiohttp.ClientError, OSError, ValueError) as error:
        raise NoReply(type(error).__name__) from None


async def _post(request: Request, trusted: ssl.SSLContext) -> Reply:
    async with (
        aiohttp.ClientSession(headers=HEADERS, trust_env=True, auto_decompress=False) as session,
        session.post(request.url, data=request.body, ssl=trusted, allow_redirects=False) as reply,
    ):
        try:
            start = await reply.content.readexactly(MAX_REPLY_BYTES)
        except asyncio.IncompleteReadError as shorter:
            start = shorter.partial
        return Reply(reply.status, reply.headers, start.decode(errors="replace"))


@cache
def _trusting(certificates: str) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=certificates)


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    """It outlives each request, so it can finish closing a connection that has timed out."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="webhook-requests", daemon=True).start()
    return loop
