"""Limits on how often one person may do something that reaches another."""

from django.core.cache import cache

HOUR = 60 * 60
DAY = 24 * HOUR


def take(key: str, *, limit: int, seconds: int, count: int = 1) -> bool:
    """Counts `count` more uses, unless that would pass the limit. The first use starts the time."""
    key = f"pace.{key}"
    cache.add(key, 0, seconds)
    try:
        if cache.incr(key, count) <= limit:
            return True
        cache.decr(key, count)
    except ValueError:
        # The time ran out between two of these calls.
        return count <= limit
    return False
