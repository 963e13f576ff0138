"""The announcement on every page. Pages read it from the cache, which the loop keeps filled."""

import zlib
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from cardgames.accounts.bans import open_to_banned
from cardgames.common.requests import is_htmx, way_back
from cardgames.moderation.models.announcements import Announcement

CACHE_KEY = "announcements"
COOKIE = "dismissed"


class Banner(NamedTuple):
    mark: str
    """Changes with the text. A browser keeps the mark of the one that it dismissed."""
    text: str
    ends_at: datetime | None


def run() -> None:
    """A job of the loop. It asks the database only when the cache has been emptied."""
    if cache.get(CACHE_KEY) is None:
        cache.add(CACHE_KEY, _stored(), None)


def refresh() -> None:
    cache.set(CACHE_KEY, _stored(), None)


def context(request: HttpRequest) -> dict[str, Banner | None]:
    """A context processor."""
    now = timezone.now()
    standing = (b for b in cache.get(CACHE_KEY, ()) if b.ends_at is None or b.ends_at > now)
    banner = next(standing, None)
    is_dismissed = banner and banner.mark == request.COOKIES.get(COOKIE)
    return {"announcement": None if is_dismissed else banner}


@open_to_banned
@login_not_required
@require_POST
def dismiss(request: HttpRequest, mark: int) -> HttpResponse:
    response = HttpResponse() if is_htmx(request) else redirect(way_back(request))
    response.set_cookie(
        COOKIE,
        str(mark),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _stored() -> list[Banner]:
    standing = Announcement.objects.exclude(ends_at__lte=timezone.now()).order_by("-pk")
    return [
        Banner(str(zlib.crc32(f"{each.pk} {each.text}".encode())), each.text, each.ends_at)
        for each in standing
    ]
