"""The one order in which a transaction locks rows, so that no two can wait for each other.

SQLite has a single write lock, which a transaction takes as it begins. There these only read.
"""

from typing import Any, TypeVar

from django.db.models import Model, QuerySet

LOCK_ORDER = (
    "accounts.User",
    "moderation.Report",
    "lobby.Table",
    "matches.Match",
    "ratings.Rating",
    "chat.Room",
)

Row = TypeVar("Row", bound=Model)


def lock(*row_sets: QuerySet[Any]) -> None:
    """Locks rows until the transaction ends: by `LOCK_ORDER`, and within a model by primary key.

    A transaction names all that it will need at its start. Locking a row again later is free.
    Each set is read once those before it are held, so a person's tables can no longer grow.
    """
    for rows in sorted(row_sets, key=lambda rows: LOCK_ORDER.index(rows.model._meta.label)):
        # With `no_key`, other transactions can still insert rows that refer to these.
        list(rows.order_by("pk").select_for_update(no_key=True).values_list("pk"))


def skip_locked(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Those that no other transaction holds. For sweeps, which have no order and so never wait."""
    return rows.filter(pk__in=rows.select_for_update(skip_locked=True).values("pk"))
