"""Closes the sockets whose logins have ended, by asking the database.

`close_sockets` is quicker, but its message cannot reach another server while Redis is away, nor
any server from a command such as `changepassword` on a site with no Redis.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.sessions.models import Session
from django.db import Error
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.common.database_thread import on_database_thread
from cardgames.common.hosting.guards import Application, Scope
from cardgames.common.sockets import CHECK_AGAIN

logger = logging.getLogger(__name__)

ROUND_SECONDS = 5.0
SOCKETS_TO_A_QUERY = 100
# After a change to any of these a page must connect again, and is then admitted or refused anew.
LOGIN_FIELDS = ("pk", "password", "is_active", "is_staff", "is_superuser", "banned_until")


@dataclass(eq=False, frozen=True, slots=True)
class _Socket:
    session_key: str
    user_fields: tuple[Any, ...]
    """The user's `LOGIN_FIELDS`, as they were when it connected."""
    send: Callable[..., Any]


_sockets: set[_Socket] = set()
_watching: asyncio.Task[None] | None = None


def closed_when_login_ends(inner: Callable[..., Any]) -> Application:
    """ASGI middleware. Goes inside authentication."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        if not scope["user"].is_authenticated:
            await inner(scope, receive, send)
            return
        fields = tuple(getattr(scope["user"], name) for name in LOGIN_FIELDS)
        _watch(socket := _Socket(scope["session"].session_key, fields, send))
        try:
            await inner(scope, receive, send)
        finally:
            _sockets.discard(socket)

    return application


def _watch(socket: _Socket) -> None:
    global _watching
    _sockets.add(socket)
    if _watching is None or _watching.done():
        _watching = asyncio.create_task(_keep_watching())


async def _keep_watching() -> None:
    while sockets := list(_sockets):
        starts = range(0, len(sockets), SOCKETS_TO_A_QUERY)
        for start in starts:
            await asyncio.sleep(ROUND_SECONDS / len(starts))
            await _close_ended(sockets[start : start + SOCKETS_TO_A_QUERY])


async def _close_ended(sockets: Sequence[_Socket]) -> None:
    try:
        ended = await on_database_thread(_ended, sockets)
    except Error as error:
        logger.error("Could not check the sockets' logins: %s.", type(error).__name__)
        return
    for socket in ended:
        # It may have closed during the query.
        if socket in _sockets:
            _sockets.remove(socket)
            await socket.send({"type": "websocket.close", "code": CHECK_AGAIN})


def _ended(sockets: Sequence[_Socket]) -> list[_Socket]:
    sessions = Session.objects.filter(pk__in={each.session_key for each in sockets})
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in={each.user_fields[0] for each in sockets})
    rows = set(users.values_list(*LOGIN_FIELDS))
    return [each for each in sockets if not (each.session_key in keys and each.user_fields in rows)]
