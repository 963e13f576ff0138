"""Begins and ends vacations.

Beginning one postpones the person's slow deadlines by its whole length, so no job has to end it.
"""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.matches.timing.absences import shift_slow_clocks
from cardgames.members.refresh_pages import nudge_pages_showing

VACATION_DAYS_A_YEAR = 30
YEAR = timedelta(days=365)
DAY = timedelta(days=1)


def days_left(user: User) -> int:
    """Returns the whole days of allowance that the last 365 days' vacations have not used."""
    since = timezone.now() - YEAR
    taken = user.vacations.filter(ends_at__gt=since)
    used = sum((each.ends_at - max(each.starts_at, since) for each in taken), timedelta())
    return (VACATION_DAYS_A_YEAR * DAY - used) // DAY


@transaction.atomic
def begin(user_id: int, days: int) -> None:
    user = User.objects.lock(user_id)
    if user.is_away:
        raise Refused(_("You are already on vacation."))
    if days > (left := days_left(user)):
        message = ngettext(
            "You have only %(days)d day of vacation left.",
            "You have only %(days)d days of vacation left.",
            left,
        )
        raise Refused(message % {"days": left})
    now = timezone.now()
    user.away_until = now + days * DAY
    user.save(update_fields=["away_until"])
    user.vacations.create(starts_at=now, ends_at=user.away_until)
    shift_slow_clocks(user.pk, days * DAY)
    nudge_pages_showing(user.pk)


@transaction.atomic
def end(user_id: int) -> None:
    """Ends a vacation early. Unused days are refunded, and each clock keeps the time it had."""
    user, now = User.objects.lock(user_id), timezone.now()
    if user.away_until is None or user.away_until <= now:
        return
    unused, user.away_until = user.away_until - now, now
    user.save(update_fields=["away_until"])
    user.vacations.filter(ends_at__gt=now).update(ends_at=now)
    shift_slow_clocks(user.pk, -unused)
    nudge_pages_showing(user.pk)
