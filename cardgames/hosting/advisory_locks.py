"""How processes that share a PostgreSQL database, and perhaps no disk, avoid each other.

On SQLite the data folder's locks do this, and these functions have nothing to do.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

SCHEMA_LOCK = int.from_bytes(b"cardgame")


@contextmanager
def schema_lock() -> Iterator[None]:
    """Waits until no other process is migrating or restoring. Closes the connection after."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [SCHEMA_LOCK])
    try:
        yield
    finally:
        connection.close()


def is_in_use() -> bool:
    """Whether another of our processes is connected, as a server's loop always is."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND application_name = current_setting('application_name')"
            " AND pid <> pg_backend_pid()"
        )
        return cursor.fetchone() is not None
