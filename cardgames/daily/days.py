"""The days of the daily deal, which are UTC's."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

ONE_DAY = timedelta(days=1)
TIME_AFTER_MIDNIGHT = timedelta(hours=2)
"""How long a try may run on after its day."""


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def start_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def end_of(day: date) -> datetime:
    return start_of(day + ONE_DAY)


def first_open_day() -> date:
    """The earliest day whose tries may still be played."""
    return (timezone.now() - TIME_AFTER_MIDNIGHT).astimezone(UTC).date()
