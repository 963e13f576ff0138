"""Coordinates processes that share a PostgreSQL database, but perhaps no disk.

On SQLite the data folder's file locks do this, and these functions take no lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

SCHEMA_LOCK = int.from_bytes(b"cardgame")


@contextmanager
def schema_lock() -> Iterator[None]:
    """Holds the advisory lock for migrating or restoring. Closes the connection to release it."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [SCHEMA_LOCK])
    try:
        yield
    finally:
        connection.close()


def is_in_use() -> bool:
    """Whether another Cardgames process is connected, as a running server's job loop always is."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND application_name = current_setting('application_name')"
            " AND pid <> pg_backend_pid()"
        )
        return cursor.fetchone() is not None
