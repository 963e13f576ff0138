"""The API with which other apps create and withdraw notices, in the caller's transaction.

A notice is in the inbox at once, and its recipient's open pages are nudged. When it falls due, the
outbox sends it by mail, push and webhook as the recipient prefers, unless it has gone stale.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.utils import timezone

from cardgames.common.optional_writes import optional_write
from cardgames.notifications.kinds import Kind
from cardgames.notifications.models import NOTICE_KEY, Notice, Subject
from cardgames.realtime.nudges import nudge_people

AT_ONCE = timedelta()


def notify(kind: Kind, user_id: int, subject: Subject | str, *, delay: timedelta = AT_ONCE) -> None:
    """Creates a notice.

    `subject` may be just the id of a table or a match. It replaces the user's earlier notice with
    the same thread and subject, and is sent afresh.
    """
    queue([draft(kind, user_id, subject, delay=delay)])


def notify_once(kind: Kind, user_id: int, subject: Subject | str) -> None:
    """Creates a notice, unless the user still has one with the same thread and subject."""
    Notice.objects.bulk_create([draft(kind, user_id, subject)], ignore_conflicts=True)
    nudge_people([user_id])


def withdraw(kind: Kind, subject: Subject | str, user_id: int | None = None) -> None:
    """Deletes a notice, for one user or for all. If it has not been sent, it never will be."""
    notices = Notice.objects.filter(kind=kind.key, **_columns(subject))
    user_ids = list(notices.values_list("user", flat=True)) if user_id is None else [user_id]
    if notices.filter(user__in=user_ids).delete()[0]:
        nudge_people(user_ids)


def draft(
    kind: Kind, user_id: int, subject: Subject | str, *, delay: timedelta = AT_ONCE
) -> Notice:
    """Builds an unsaved notice, for `queue`."""
    now = timezone.now()
    return Notice(
        user_id=user_id,
        kind=kind.key,
        thread=kind.thread or kind.key,
        queued_at=now,
        due_at=now + delay,
        **_columns(subject),
    )


def queue(drafts: Sequence[Notice]) -> None:
    """Saves drafts as `notify` would, in one statement. An empty list makes no query."""
    Notice.objects.bulk_create(
        drafts,
        update_conflicts=True,
        unique_fields=NOTICE_KEY,
        update_fields=["kind", "queued_at", "due_at", "is_read"],
    )
    nudge_people(notice.user_id for notice in drafts)


def mark_read(user_id: int, subject: Subject | str) -> None:
    """Marks the user's notices about a subject as read. Call it when they open that page."""
    unread = Notice.objects.filter(user=user_id, is_read=False, **_columns(subject))
    # Checking first spares most page loads the database's write lock.
    if unread.exists():
        with optional_write():
            unread.update(is_read=True)
            nudge_people([user_id])


def _columns(subject: Subject | str) -> dict[str, Any]:
    return (Subject(subject) if isinstance(subject, str) else subject).columns
