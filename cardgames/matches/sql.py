"""Plain SQL for the reads and writes of every move.

The ORM takes longer to build these statements than the database takes to run them. The columns are
read from the models, so a new field needs no change here. Values are always parameters. Like
`bulk_create`, these functions send no signals and call no `save`.
"""

import json
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import Model

from cardgames.matches.models import Match, Move, Seat
from cardgames.notifications.models import NOTICE_KEY, Notice

Row = TypeVar("Row", bound=Model)


def cursor() -> CursorWrapper:
    return connections[DEFAULT_DB_ALIAS].cursor()


def select_for_update(cursor: CursorWrapper, match_id: str) -> tuple[Match, list[Seat]]:
    """Locks and reads a match and its seats, in a transaction. Raises `Match.DoesNotExist`."""
    # SQLite has no row locks: its transaction took the write lock as it began.
    lock = "FOR NO KEY UPDATE" if cursor.db.features.has_select_for_update else ""
    matches = _select(cursor, Match, f"WHERE id = %s {lock}", match_id)
    if not matches:
        raise Match.DoesNotExist
    match = matches[0]
    match.setup = json.loads(match.setup)
    seats = _select(cursor, Seat, "WHERE match_id = %s ORDER BY number", match_id)
    for seat in seats:
        seat.match = match
    return match, seats


def update(cursor: CursorWrapper, row: Match | Seat, columns: Collection[str]) -> None:
    """Writes only these columns, since background jobs set others without the match's lock."""
    assignments = ", ".join(f'"{column}" = %s' for column in columns)
    cursor.execute(
        f'UPDATE "{row._meta.db_table}" SET {assignments} WHERE id = %s',
        [*_values(cursor, row, columns), row.pk],
    )


def insert_moves(cursor: CursorWrapper, moves: Sequence[Move]) -> None:
    for move in moves:
        _insert(cursor, move)


def queue_notices(cursor: CursorWrapper, notices: Sequence[Notice]) -> None:
    """Upserts notices, as `notifications.notify.queue` would."""
    for notice in notices:
        _insert(
            cursor,
            notice,
            f"ON CONFLICT ({_listed(NOTICE_KEY)}) DO UPDATE SET kind = excluded.kind, "
            "queued_at = excluded.queued_at, due_at = excluded.due_at, is_read = excluded.is_read",
        )


def _select(cursor: CursorWrapper, model: type[Row], condition: str, key: str) -> list[Row]:
    columns = _columns(model)
    cursor.execute(f'SELECT {_listed(columns)} FROM "{model._meta.db_table}" {condition}', [key])
    # Times are stored in UTC, and SQLite gives them back with no zone.
    rows = (
        [value.replace(tzinfo=UTC) if isinstance(value, datetime) else value for value in row]
        for row in cursor.fetchall()
    )
    return [model.from_db(DEFAULT_DB_ALIAS, columns, row) for row in rows]


def _insert(cursor: CursorWrapper, row: Move | Notice, on_conflict: str = "") -> None:
    _id, *columns = _columns(type(row))
    places = ", ".join(["%s"] * len(columns))
    cursor.execute(
        f'INSERT INTO "{row._meta.db_table}" ({_listed(columns)}) VALUES ({places}) {on_conflict}',
        _values(cursor, row, columns),
    )


def _values(cursor: CursorWrapper, row: Model, columns: Collection[str]) -> list[Any]:
    adapt = cursor.db.ops.adapt_datetimefield_value
    values = (getattr(row, column) for column in columns)
    return [adapt(value) if isinstance(value, datetime) else value for value in values]


@cache
def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def _listed(columns: Sequence[str]) -> str:
    return '"' + '", "'.join(columns) + '"'
