"""Tracks in the cache who is online: whoever has a socket open, as every page of theirs does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.core.cache import cache

from cardgames.common.asgi import Application, Scope
from cardgames.realtime.database_thread import on_database_thread
from cardgames.realtime.socket_checks import SocketCheck

RENEW_SECONDS = 30
# A new socket may just miss one round of renewals. Marks outlast a change of page, too.
LIFETIME_SECONDS = 2 * RENEW_SECONDS + 15


@dataclass(eq=False, frozen=True, slots=True)
class _Socket:
    user_id: int


def online_among(user_ids: Iterable[int]) -> set[int]:
    keys = {_key(pk): pk for pk in user_ids}
    return {keys[key] for key in cache.get_many(keys)}


def mark_online(user_ids: Iterable[int]) -> None:
    cache.set_many(dict.fromkeys(map(_key, user_ids), True), LIFETIME_SECONDS)


def track_presence(inner: Callable[..., Any]) -> Application:
    """Keeps each socket's user marked while it is open. Put it inside `AuthMiddlewareStack`."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        if not scope["user"].is_authenticated:
            await inner(scope, receive, send)
            return
        renewals.add(socket := _Socket(scope["user"].pk))
        try:
            await _renew([socket])
            await inner(scope, receive, send)
        finally:
            renewals.discard(socket)

    return application


async def _renew(sockets: Sequence[_Socket]) -> None:
    if user_ids := {socket.user_id for socket in sockets if socket in renewals}:
        await on_database_thread(mark_online, user_ids)


def _key(user_id: int) -> str:
    return f"online.{user_id}"


renewals = SocketCheck(_renew, seconds=RENEW_SECONDS)
