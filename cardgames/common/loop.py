"""The one loop in each server process that does the work which has fallen due.

A job is a function named in `settings.DUE_WORK`. It claims and does what is due, and returns when
it next has something to do, if it knows.
"""

import logging
import threading
from collections.abc import Callable
from datetime import datetime

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone
from django.utils.module_loading import import_string

from cardgames.common import broadcast
from cardgames.common.database_thread import drop_broken_connection

logger = logging.getLogger(__name__)

# Work written by another process wakes nobody here, so the loop also looks this often.
POLL_SECONDS = 1.0
SHORTEST_REST_SECONDS = 0.005
STOP_SECONDS = 5.0

_woken = threading.Event()
_stopping = threading.Event()
_thread: threading.Thread | None = None


def start() -> None:
    """Call it on the server's event loop."""
    global _thread
    broadcast.use_running_loop()
    _stopping.clear()
    _thread = threading.Thread(target=_run, name="due-work", daemon=True)
    _thread.start()


def stop() -> None:
    _stopping.set()
    wake()
    if _thread:
        _thread.join(STOP_SECONDS)


def wake() -> None:
    _woken.set()


def wake_after_commit() -> None:
    transaction.on_commit(wake)


def run_once() -> float:
    """Runs every job, even if one fails, and returns the seconds until the next round."""
    due_times = [due for path in settings.DUE_WORK if (due := _run_job(path))]
    waits = [(due - timezone.now()).total_seconds() for due in due_times]
    return max(SHORTEST_REST_SECONDS, min([POLL_SECONDS, *waits]))


def _run_job(path: str) -> datetime | None:
    try:
        job: Callable[[], datetime | None] = import_string(path)
        return job()
    except Exception:
        logger.exception("%s failed.", path)
        return None


def _run() -> None:
    while not _stopping.is_set():
        _woken.clear()
        rest = run_once()
        drop_broken_connection()
        _woken.wait(rest)
    connection.close()
