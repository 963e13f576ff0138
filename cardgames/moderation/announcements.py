"""Caches the announcement that is shown on every page, so that pages make no query for it."""

import zlib
from datetime import datetime
from typing import NamedTuple

from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone

from cardgames.moderation.models import Announcement

CACHE_KEY = "announcements"
COOKIE = "dismissed"


class Banner(NamedTuple):
    """An announcement as it is cached."""

    mark: str
    """A checksum of the id and text. A cookie holds the mark of the one that was dismissed."""
    text: str
    ends_at: datetime | None


def run() -> None:
    """Refills the cache if it has been emptied. It is a background job."""
    if cache.get(CACHE_KEY) is None:
        cache.add(CACHE_KEY, _stored(), None)


def refresh() -> None:
    cache.set(CACHE_KEY, _stored(), None)


def context(request: HttpRequest) -> dict[str, Banner | None]:
    """Gives templates the newest current announcement, unless this browser has dismissed it."""
    now = timezone.now()
    current = (b for b in cache.get(CACHE_KEY, ()) if b.ends_at is None or b.ends_at > now)
    banner = next(current, None)
    is_dismissed = banner and banner.mark == request.COOKIES.get(COOKIE)
    return {"announcement": None if is_dismissed else banner}


def _stored() -> list[Banner]:
    current = Announcement.objects.exclude(ends_at__lte=timezone.now()).order_by("-pk")
    return [
        Banner(str(zlib.crc32(f"{each.pk} {each.text}".encode())), each.text, each.ends_at)
        for each in current
    ]
