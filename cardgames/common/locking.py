"""Locks rows in one fixed order, to prevent deadlocks on PostgreSQL.

SQLite has a single write lock, which a transaction takes as it begins. There these only read.
"""

from typing import Any, TypeVar

from django.db.models import Model, QuerySet

LOCK_ORDER = (
    "accounts.User",
    "moderation.Report",
    "clubs.Club",
    "tournaments.Tournament",
    "lobby.Table",
    "daily.Deal",
    "matches.Match",
    "ratings.Rating",
    "chat.Room",
)

Row = TypeVar("Row", bound=Model)


def lock(*row_sets: QuerySet[Any]) -> None:
    """Locks rows until the transaction ends: by `LOCK_ORDER`, and within a model by primary key.

    Call it at the start of a transaction with every row that will be needed. Locking a row again
    later is harmless. Each queryset is evaluated after the earlier ones are locked, so a locked
    person cannot join another table in between.
    """
    for rows in sorted(row_sets, key=lambda rows: LOCK_ORDER.index(rows.model._meta.label)):
        # With `no_key`, other transactions can still insert rows that refer to these.
        list(rows.order_by("pk").select_for_update(no_key=True).values_list("pk"))


def skip_locked(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Leaves out the rows that other transactions hold, so that unordered clean-ups never wait."""
    return rows.filter(pk__in=rows.select_for_update(skip_locked=True).values("pk"))
