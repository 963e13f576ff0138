"""The view that dismisses an announcement, by setting a cookie."""

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from cardgames.accounts.bans import open_to_banned
from cardgames.common.requests import is_htmx, next_url
from cardgames.moderation.announcements import COOKIE


@open_to_banned
@login_not_required
@require_POST
def dismiss(request: HttpRequest, mark: int) -> HttpResponse:
    response = HttpResponse() if is_htmx(request) else redirect(next_url(request))
    response.set_cookie(
        COOKIE,
        str(mark),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
