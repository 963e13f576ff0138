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


def limited_sockets(inner: Callable[..., Any]) -> Application:
    """Refuses sockets over the limits. Put it inside `AuthMiddlewareStack`.

    Sockets with no login are counted together, by address.
    """
    held = Counter[Hashable]()
    people = Throttle(*limits.OPENING_RATE_A_PERSON)
    strangers = Throttle(*limits.STRANGERS_OPENING_RATE_AN_ADDRESS)

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        address, user_id = address_of(scope), scope["user"].pk
        shares = _shares(address, user_id)
        full = [key for key, most in shares.items() if held[key] >= most]
        throttle = people if user_id else strangers
        if full or (settings.RATE_LIMITS and not throttle.allows(user_id or address)):
            limit = full[0][0] if full else "on their rate"
            connection_limits.warn_of_refusal(f"sockets past the limit {limit}")
            await refuse_socket(scope, receive, send)
            return
        held.update(shares.keys())
        try:
            await inner(scope, receive, send)
        finally:
            held.subtract(shares.keys())
            for key in shares:
                if not held[key]:
                    del held[key]

    return application


def slow_to_refuse_again(inner: Callable[..., Any]) -> Application:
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


def _shares(address: str, user_id: int | None) -> dict[tuple[str, Hashable], float]:
    """Returns the key of each counter that this socket adds to, with that counter's limit."""
    room = connection_limits.room()
    shares: dict[tuple[str, Hashable], float] = {
        ("for the server", None): room.in_all * limits.SOCKETS_SHARE,
        ("for an address", address): room.an_address * limits.SOCKETS_SHARE,
    }
    if user_id:
        return shares | {("for a person", user_id): limits.MAX_SOCKETS_A_PERSON}
    return shares | {("for strangers", address): limits.MAX_STRANGERS_SOCKETS_AN_ADDRESS}
