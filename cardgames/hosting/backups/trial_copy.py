"""Stops a copy of the site, restored to test a backup, from reaching people or their chat apps.

`restore` marks data that may be such a copy, and the outbox sends nothing while the mark exists.
Only `end_trial` removes it, since a copy can be served in just the same way as the real site.

The mark stays with the data: a file beside SQLite's, or an empty table in PostgreSQL. It cannot be
a model's field, since a backup is restored with the tables of the version that made it.
"""

from pathlib import Path

from django.conf import settings
from django.db import connection

from cardgames.hosting import data_folder
from cardgames.hosting.command_lines import full_command

TABLE = "cardgames_trial_copy"


def mark() -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"CREATE TABLE IF NOT EXISTS {TABLE} ()")
    else:
        _file().touch()


def unmark() -> None:
    _file().unlink(missing_ok=True)
    if _has_table():
        with connection.cursor() as cursor:
            cursor.execute(f"DROP TABLE IF EXISTS {TABLE}")


def is_marked() -> bool:
    return _file().exists() or _has_table()


def warning() -> str:
    """Returns the text that tells the host, on the terminal, that this is a trial copy."""
    return (
        "This is a trial copy, restored from a backup: it sends NO MAIL, PUSHES OR WEBHOOKS.\n"
        f"If it is now the real site, run:\n  {full_command()} end_trial"
    )


def _file() -> Path:
    return Path(settings.DATA_DIR, data_folder.TRIAL_COPY)


def _has_table() -> bool:
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT to_regclass(%s) IS NOT NULL", [TABLE])
        return bool(cursor.fetchone()[0])
