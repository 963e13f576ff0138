"""A person's notices on the site."""

from collections.abc import Collection

from django.db.models import QuerySet

from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.notifications.describe import DescribedNotice, describe_notices, unchanged
from cardgames.notifications.models import Notice
from cardgames.realtime.nudges import nudge_people

MOST_SHOWN = 99


def unread_count(user: User) -> int:
    return len(describe_notices(_latest(user).filter(is_read=False)[:MOST_SHOWN]))


def read(user: User) -> list[DescribedNotice]:
    """The notices that stand, new ones first. They are returned as they were, and marked read."""
    shown = describe_notices(_latest(user)[:MOST_SHOWN])
    if unread := [each.notice for each in shown if not each.notice.is_read]:
        with optional_write():
            Notice.objects.filter(unchanged(unread)).update(is_read=True)
            nudge_people([user.pk])
    return shown


def peek(user: User, still_new: Collection[str]) -> list[DescribedNotice]:
    """As `read`, but marks nothing. Those whose ids are in `still_new` are returned as unread."""
    shown = describe_notices(_latest(user)[:MOST_SHOWN])
    for each in shown:
        each.notice.is_read &= str(each.notice.pk) not in still_new
    newest_first = sorted(shown, key=lambda each: (each.notice.queued_at, each.notice.pk))[::-1]
    return sorted(newest_first, key=lambda each: each.notice.is_read)


def _latest(user: User) -> QuerySet[Notice]:
    return Notice.objects.filter(user=user).order_by("is_read", "-queued_at", "-pk")
