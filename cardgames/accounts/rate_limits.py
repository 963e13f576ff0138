"""Per-person rate limits, as sliding windows in the database. allauth limits log-in and sign-up."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.common.locking import skip_locked
from cardgames.common.models import RateLimitUse

HOUR = 60 * 60
DAY = 24 * HOUR
# How far another server's clock may run ahead of this one's.
CLOCK_SKEW = timedelta(seconds=5)


@transaction.atomic
def take(user: User, action: str, *, limit: int, seconds: int, count: int = 1) -> bool:
    """Records `count` uses and returns True, unless that would exceed `limit` in `seconds`.

    The uses are part of the caller's transaction, so an act that is refused later costs none.
    """
    # Of two requests at once, the second waits here and then counts the first's uses.
    User.objects.lock(user.pk)
    key, now = f"{action}.{user.pk}", timezone.now()
    ends_at = now + timedelta(seconds=seconds)
    uses = RateLimitUse.objects.filter(key=key)
    # These are dated in the future, because the clock has been set back. Counting them would
    # refuse the person until the clock caught up.
    uses.filter(ends_at__gt=ends_at + CLOCK_SKEW).delete()
    used = uses.filter(ends_at__gt=now).aggregate(used=Sum("count", default=0))["used"]
    if used + count > limit:
        return False
    RateLimitUse.objects.create(key=key, count=count, ends_at=ends_at)
    return True


@transaction.atomic
def clear_expired() -> None:
    skip_locked(RateLimitUse.objects.filter(ends_at__lte=timezone.now())).delete()
