"""Limits on how often one person may do something that reaches another."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cardgames.common.models import RateCount

HOUR = 60 * 60
DAY = 24 * HOUR


@transaction.atomic
def take(key: str, *, limit: int, seconds: int, count: int = 1) -> bool:
    """Counts `count` more uses, unless that would pass the limit. The first use starts the time."""
    now = timezone.now()
    # Of two requests at once, the second waits for this row and then reads the first's count.
    counted, _is_new = RateCount.objects.select_for_update().get_or_create(
        key=key, defaults={"ends_at": now}
    )
    if counted.ends_at <= now:
        counted.uses, counted.ends_at = 0, now + timedelta(seconds=seconds)
    if counted.uses + count > limit:
        return False
    counted.uses += count
    counted.save()
    return True


def clear_expired() -> None:
    RateCount.objects.filter(ends_at__lte=timezone.now()).delete()
