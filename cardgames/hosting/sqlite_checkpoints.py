"""Empties SQLite's write-ahead log, whose old pages still hold rows that have been deleted."""

from contextlib import closing
from datetime import timedelta

from django.db import DEFAULT_DB_ALIAS, connections

from cardgames.realtime.periodic import periodic_job


def empty_log() -> bool:
    """Checkpoints and truncates the log. Returns False if another connection was using it."""
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as database:
        if database.vendor != "sqlite":
            return True
        with database.cursor() as cursor:
            # Do not wait: a checkpoint holds the write lock while it waits for readers, and a
            # backup is a long read.
            cursor.execute("PRAGMA busy_timeout=0")
            is_busy, *_pages = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_busy


@periodic_job(every=timedelta(minutes=1))
def run() -> bool:
    return not empty_log()
