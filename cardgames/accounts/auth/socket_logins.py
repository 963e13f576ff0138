"""Polls the database, and closes the sockets whose logins have ended.

`close_sockets` is quicker, but its message cannot reach another server while Redis is away, nor
any server from a command such as `changepassword` on a site with no Redis.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.sessions.models import Session
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.common.asgi import Application, Scope
from cardgames.realtime.database_thread import on_database_thread
from cardgames.realtime.socket_checks import SocketCheck
from cardgames.realtime.sockets import RECONNECT_CODE

# After a change to any of these a page must connect again, and is then admitted or refused anew.
LOGIN_FIELDS = (
    *("pk", "password", "is_active", "is_staff", "is_superuser"),
    *("banned_until", "language"),
)


@dataclass(eq=False, frozen=True, slots=True)
class _Socket:
    session_key: str
    user_fields: tuple[Any, ...]
    """The user's `LOGIN_FIELDS`, as they were when it connected."""
    send: Callable[..., Any]


def close_when_login_ends(inner: Callable[..., Any]) -> Application:
    """Registers each logged-in socket for the check. Put it inside `AuthMiddlewareStack`."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        if not scope["user"].is_authenticated:
            await inner(scope, receive, send)
            return
        fields = tuple(getattr(scope["user"], name) for name in LOGIN_FIELDS)
        login_check.add(socket := _Socket(scope["session"].session_key, fields, send))
        try:
            await inner(scope, receive, send)
        finally:
            login_check.discard(socket)

    return application


async def _close_ended(sockets: Sequence[_Socket]) -> None:
    for socket in await on_database_thread(_ended, sockets):
        # It may have closed during the query.
        if socket in login_check:
            login_check.discard(socket)
            await socket.send({"type": "websocket.close", "code": RECONNECT_CODE})


def _ended(sockets: Sequence[_Socket]) -> list[_Socket]:
    sessions = Session.objects.filter(pk__in={each.session_key for each in sockets})
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in={each.user_fields[0] for each in sockets})
    rows = set(users.values_list(*LOGIN_FIELDS))
    return [each for each in sockets if not (each.session_key in keys and each.user_fields in rows)]


login_check = SocketCheck(_close_ended, seconds=5)
