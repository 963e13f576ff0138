"""Enforces `settings.ADMISSION`: whether guests may play, and whether the site is private.

On a private site every view needs a login, unless it is marked with Django's `login_not_required`.
If two people race for the last use of a sign-up link, one gets in and the other is told.
"""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.core.exceptions import ValidationError
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from cardgames.accounts.models import SignupLink, User
from cardgames.common.asgi import Application, Scope, refuse_socket
from cardgames.common.requests import is_htmx


def takes_guests() -> bool:
    return settings.ADMISSION == "open"


def is_private_site() -> bool:
    return settings.ADMISSION == "club"


def context(request: HttpRequest) -> dict[str, bool]:
    """A context processor that tells templates the admission mode."""
    return {"takes_guests": takes_guests(), "is_private_site": is_private_site()}


def may_sign_up(token: str) -> bool:
    return not is_private_site() or SignupLink.objects.usable().filter(token=token).exists()


def admit(user: User, token: str) -> None:
    """On a private site, spends one use of a sign-up link. Call it in the sign-up's transaction."""
    if not is_private_site():
        return
    if not SignupLink.objects.usable().filter(token=token).update(uses=F("uses") + 1):
        raise ValidationError(_("This sign-up link has just stopped working. Ask for a new one."))
    SignupLink.objects.get(token=token).joined.add(user)


def private_site_page(request: HttpRequest, *, has_dead_link: bool = False) -> HttpResponse:
    """Renders the 403 page that says how to join, the same whether or not the object exists."""
    response = render(
        request, "accounts/private_site.html", {"has_dead_link": has_dead_link}, status=403
    )
    add_never_cache_headers(response)
    return response


class PrivateSiteMiddleware(LoginRequiredMiddleware):
    """Requires a login for every view, if the site is private."""

    def process_view(self, request: HttpRequest, *view: Any) -> Any:
        return super().process_view(request, *view) if is_private_site() else None

    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> Any:
        return HttpResponseClientRefresh() if is_htmx(request) else private_site_page(request)


def refuse_anonymous_sockets(inner: Callable[..., Any]) -> Application:
    """Refuses sockets with no login if the site is private. Put it inside `AuthMiddlewareStack`."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        is_closed = is_private_site() and not scope["user"].is_authenticated
        await (refuse_socket if is_closed else inner)(scope, receive, send)

    return application
