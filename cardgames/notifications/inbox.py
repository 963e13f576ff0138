"""Lists and counts a person's notices for the inbox and the bell."""

from collections.abc import Collection

from django.db.models import QuerySet

from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.notifications.describe import DescribedNotice, describe_notices, unchanged
from cardgames.notifications.models import Notice
from cardgames.realtime.nudges import nudge_people

MAX_SHOWN = 99


def unread_count(user: User) -> int:
    return len(describe_notices(_latest(user).filter(is_read=False)[:MAX_SHOWN]))


def read(user: User) -> list[DescribedNotice]:
    """Returns the current notices, unread first, and marks them read in the database.

    The returned objects keep their earlier `is_read`, so that the page can highlight new ones.
    """
    shown = describe_notices(_latest(user)[:MAX_SHOWN])
    if unread := [each.notice for each in shown if not each.notice.is_read]:
        with optional_write():
            Notice.objects.filter(unchanged(unread)).update(is_read=True)
            nudge_people([user.pk])
    return shown


def peek(user: User, still_new: Collection[str]) -> list[DescribedNotice]:
    """Returns the notices without marking any read.

    Those with ids in `still_new` show as unread.
    """
    shown = describe_notices(_latest(user)[:MAX_SHOWN])
    for each in shown:
        each.notice.is_read &= str(each.notice.pk) not in still_new
    newest_first = sorted(shown, key=lambda each: (each.notice.queued_at, each.notice.pk))[::-1]
    return sorted(newest_first, key=lambda each: each.notice.is_read)


def _latest(user: User) -> QuerySet[Notice]:
    return Notice.objects.filter(user=user).order_by("is_read", "-queued_at", "-pk")
