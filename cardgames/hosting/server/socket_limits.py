"""ASGI middleware that bounds how many sockets a client holds, and how fast it opens them."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from django.conf import settings

from cardgames.common import limits
from cardgames.common.asgi import Application, Scope, refuse_socket
from cardgames.common.limits.keyed_semaphore import KeyedSemaphore, QueueFull
from cardgames.common.limits.throttle import Throttle
from cardgames.hosting.security.proxies import address_of
from cardgames.hosting.server import connection_limits
from cardgames.realtime.sockets import TOO_MANY_FRAMES

SLOW_REFUSAL_SECONDS = 1


def limit_sockets(inner: Callable[..., Any]) -> Application:
    """Refuses sockets over the limits. Put it inside `AuthMiddlewareStack`.

    Sockets with no login are counted together, by address.
    """
    held = Counter[Hashable]()
    people = Throttle(*limits.OPENING_RATE_PER_PERSON)
    strangers = Throttle(*limits.ANONYMOUS_OPENING_RATE_PER_ADDRESS)

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        address, user_id = address_of(scope), scope["user"].pk
        counters = _counter_limits(address, user_id)
        full = [key for key, maximum in counters.items() if held[key] >= maximum]
        openings, opener = (people, user_id) if user_id else (strangers, address)
        if full or (settings.RATE_LIMITS and not openings.allows(opener)):
            limit = full[0][0] if full else "on their rate"
            connection_limits.warn_of_refusal(f"sockets past the limit {limit}")
            await refuse_socket(scope, receive, send)
            return

        async def send_and_count_floods(message: dict[str, Any]) -> None:
            # Otherwise each new socket would bring a flood a fresh allowance of frames.
            if message.get("code") == TOO_MANY_FRAMES:
                openings.reserve(
                    opener, limits.LONGEST_LOCKOUT_SECONDS, limits.OPENINGS_FOR_A_FLOOD
                )
            await send(message)

        held.update(counters.keys())
        try:
            await inner(scope, receive, send_and_count_floods)
        finally:
            held.subtract(counters.keys())
            for key in counters:
                if not held[key]:
                    del held[key]

    return application


def queue_handshakes(inner: Callable[..., Any]) -> Application:
    """Answers a few of each address's handshakes at a time, and delays refusals if it gets many.

    Put it outside all middleware that can refuse a socket. Its own refusal, of a handshake that
    finds the queue full, has cost no query and is not delayed.
    """
    turns = KeyedSemaphore(
        limits.HANDSHAKES_AT_ONCE_PER_ADDRESS, limits.MAX_QUEUED_HANDSHAKES_PER_ADDRESS
    )
    refusals = Throttle(*limits.QUICK_REFUSAL_RATE)

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        address, is_answered = address_of(scope), False

        async def send_in_time(message: dict[str, Any]) -> None:
            nonlocal is_answered
            if not is_answered:
                is_answered = True
                turns.release(address)
                is_refusal = message["type"] == "websocket.close"
                if is_refusal and settings.RATE_LIMITS and not refusals.allows(address):
                    await asyncio.sleep(SLOW_REFUSAL_SECONDS)
            await send(message)

        try:
            await turns.acquire(address)
        except QueueFull:
            connection_limits.warn_of_refusal("sockets past the limit on waiting handshakes")
            await refuse_socket(scope, receive, send)
            return
        try:
            await inner(scope, receive, send_in_time)
        finally:
            if not is_answered:
                turns.release(address)

    return application


def _counter_limits(address: str, user_id: int | None) -> dict[tuple[str, Hashable], float]:
    """Returns the key of each counter that this socket adds to, with that counter's limit."""
    capacity = connection_limits.capacity()
    counters: dict[tuple[str, Hashable], float] = {
        ("for the server", None): capacity.total * limits.SOCKETS_SHARE,
        ("for an address", address): capacity.per_address * limits.SOCKETS_SHARE,
    }
    if user_id:
        return counters | {("for a person", user_id): limits.MAX_SOCKETS_PER_PERSON}
    return counters | {("for strangers", address): limits.MAX_ANONYMOUS_SOCKETS_PER_ADDRESS}
