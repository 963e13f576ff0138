"""Keeps pages readable while the database cannot be written to, as when the disk is full."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.db import DatabaseError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

# Shorter than PostgreSQL's deadlock timeout of 1 s, so in a deadlock the optional write loses.
OPTIONAL_WRITE_WAIT_MS = 250
SQLITE_CODES = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR}
POSTGRESQL_CODES = {"53100", "25006"}  # disk_full, read_only_sql_transaction


def is_unwritable(error: BaseException | None) -> bool:
    """Whether this error, or one in its chain, means that the database is full or read-only."""
    if error is None:
        return False
    # The low byte of an extended result code is the primary one.
    is_sqlite = getattr(error, "sqlite_errorcode", 0) & 0xFF in SQLITE_CODES
    is_postgresql = getattr(error, "sqlstate", None) in POSTGRESQL_CODES
    return is_sqlite or is_postgresql or is_unwritable(error.__cause__ or error.__context__)


@contextmanager
def optional_write() -> Iterator[None]:
    """Wraps a best-effort write that a page can do without, such as marking a notice read.

    The block is silently abandoned if the database rejects the write, or a lock wait times out.
    Inside a transaction it has no effect, and errors propagate.
    """
    if connection.in_atomic_block:
        yield
        return
    try:
        with _short_lock_wait():
            yield
    except DatabaseError as error:
        if not (isinstance(error, OperationalError) or is_unwritable(error)):
            raise


def server_error(request: HttpRequest) -> HttpResponse:
    """The site's `handler500`. Shows a 503 page if a view or middleware met a full disk."""
    if is_unwritable(sys.exception()):
        page = render_to_string("common/disk_full.html")
        return HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE)
    return defaults.server_error(request)


@contextmanager
def _short_lock_wait() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
            statement = "PRAGMA busy_timeout = {}"
        else:
            usual, statement = "DEFAULT", "SET lock_timeout = {}"
        cursor.execute(statement.format(OPTIONAL_WRITE_WAIT_MS))
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute(statement.format(usual))
