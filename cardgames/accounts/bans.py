"""Keeps banned people out of every page and socket, except the views marked `open_to_banned`."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from cardgames.common.asgi import Application, Scope, refuse_socket
from cardgames.common.requests import is_htmx

View = TypeVar("View", bound=Callable[..., Any])


def open_to_banned(view: View) -> View:
    view.is_open_to_banned = True  # type: ignore[attr-defined]
    return view


def _is_banned(visitor: object) -> bool:
    return bool(getattr(visitor, "is_banned", False))


class BanMiddleware(MiddlewareMixin):
    """Redirects a banned person to the page that explains their ban."""

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        if getattr(view, "is_open_to_banned", False) or not _is_banned(request.user):
            return None
        if not is_htmx(request):
            return redirect("own_sanctions")
        # htmx follows the header, and a match's page reloads itself on this status.
        headers = {"HX-Redirect": reverse("own_sanctions")}
        return HttpResponse(status=HTTPStatus.FORBIDDEN, headers=headers)


def refuse_banned_sockets(inner: Callable[..., Any]) -> Application:
    """Refuses a banned person's sockets. Put it inside `AuthMiddlewareStack`."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        await (refuse_socket if _is_banned(scope["user"]) else inner)(scope, receive, send)

    return application
