"""Puts a length of time into words, to stand alone or after a label. No sentence may hold them."""

from collections.abc import Callable
from datetime import timedelta

from django.utils.translation import ngettext

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def in_words(length: timedelta, rounding: Callable[[float], int] = round) -> str:
    """Counts it in the largest unit of which it has at least two."""
    if length < 2 * HOUR and length != HOUR:
        minutes = rounding(length / MINUTE)
        return ngettext("%(count)d minute", "%(count)d minutes", minutes) % {"count": minutes}
    if length < 2 * DAY and length != DAY:
        hours = rounding(length / HOUR)
        return ngettext("%(count)d hour", "%(count)d hours", hours) % {"count": hours}
    days = rounding(length / DAY)
    return ngettext("%(count)d day", "%(count)d days", days) % {"count": days}
