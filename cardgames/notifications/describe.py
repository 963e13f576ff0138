"""Generates the text of stored notices, and deletes those that are stale."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import Q

from cardgames.common.optional_writes import optional_write
from cardgames.notifications.kinds import Describe, Kind, NoticeText, declared
from cardgames.notifications.models import Notice

# Keeps a statement within SQLite's limit on the depth of an expression.
MAX_DELETED_AT_ONCE = 200


class DescribedNotice(NamedTuple):
    """A notice with its kind and its current text."""

    notice: Notice
    kind: Kind
    message: NoticeText


def describe_notices(notices: Iterable[Notice]) -> list[DescribedNotice]:
    """Returns one person's notices with their text, in the order given.

    A notice for which its kind gives no text is stale, and is deleted instead.
    """
    kinds, listed = declared(), list(notices)
    batches: dict[Describe, list[Notice]] = defaultdict(list)
    for notice in listed:
        if kind := kinds.get(notice.kind):
            batches[kind.describe].append(notice)
    messages = {
        notice: message
        for describe, batch in batches.items()
        for notice, message in describe(batch)
    }
    _delete_stale([notice for notice in listed if notice not in messages])
    return [
        DescribedNotice(each, kinds[each.kind], messages[each])
        for each in listed
        if each in messages
    ]


def unchanged(notices: Sequence[Notice]) -> Q:
    """Matches these notices, but not one that has been replaced since it was read."""
    each = (Q(pk=notice.pk, queued_at=notice.queued_at) for notice in notices)
    return Q(Q(pk__in=[]), *each, _connector=Q.OR)


def _delete_stale(stale: Sequence[Notice]) -> None:
    if stale:
        with optional_write():
            Notice.objects.filter(unchanged(stale[:MAX_DELETED_AT_ONCE])).delete()
