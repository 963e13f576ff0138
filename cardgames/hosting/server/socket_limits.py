"""ASGI middleware that bounds how many sockets a client holds, and how fast it opens them."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from django.conf import settings

from cardgames.common import limits
from cardgames.common.asgi import Application, Scope, refuse_socket
from cardgames.common.throttle import Throttle
from cardgames.hosting.security.proxies import address_of
from cardgames.hosting.server import connection_limits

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
        throttle = people if user_id else strangers
        if full or (settings.RATE_LIMITS and not throttle.allows(user_id or address)):
            limit = full[0][0] if full else "on their rate"
            connection_limits.warn_of_refusal(f"sockets past the limit {limit}")
            await refuse_socket(scope, receive, send)
            return
        held.update(counters.keys())
        try:
            await inner(scope, receive, send)
        finally:
            held.subtract(counters.keys())
            for key in counters:
                if not held[key]:
                    del held[key]

    return application


def delay_repeated_refusals(inner: Callable[..., Any]) -> Application:
    """Delays the refusals to an address that gets many, since each costs work.

    Put it outside all middleware that can refuse a socket.
    """
    refusals = Throttle(*limits.QUICK_REFUSAL_RATE)

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        is_answered = False

        async def send_in_time(message: dict[str, Any]) -> None:
            nonlocal is_answered
            is_refusal = not is_answered and message["type"] == "websocket.close"
            is_answered = True
            if is_refusal and settings.RATE_LIMITS and not refusals.allows(address_of(scope)):
                await asyncio.sleep(SLOW_REFUSAL_SECONDS)
            await send(message)

        await inner(scope, receive, send_in_time)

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
