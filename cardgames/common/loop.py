"""The one loop in each server process that does the work which has fallen due.

A job is a function named in `settings.DUE_WORK`. It claims and does what is due, and returns when
it next has something to do, if it knows.
"""

import logging
import threading
import time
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
UNHEALTHY_AFTER_SECONDS = 30.0

_woken = threading.Event()
_stopping = threading.Event()
_thread: threading.Thread | None = None
_failing: set[str] = set()
_last_good_round = 0.0


def start() -> None:
    """Call it on the server's event loop."""
    global _thread, _last_good_round
    _last_good_round = time.monotonic()
    broadcast.use_running_loop()
    _stopping.clear()
    _thread = threading.Thread(target=_run, name="due-work", daemon=True)
    _thread.start()


def stop() -> None:
    _stopping.set()
    wake()
    if _thread:
        _thread.join(STOP_SECONDS)


def is_healthy() -> bool:
    """Whether it is running, and has lately been through every job without a failure."""
    is_recent = time.monotonic() - _last_good_round < UNHEALTHY_AFTER_SECONDS
    return bool(_thread and _thread.is_alive() and is_recent)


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
        due = job()
    except Exception:
        # While the database is away every job fails every second, which would flood the log.
        if path not in _failing:
            logger.exception("%s failed.", path)
        _failing.add(path)
        return None
    _failing.discard(path)
    return due


def _run() -> None:
    global _last_good_round
    while not _stopping.is_set():
        _woken.clear()
        rest = run_once()
        if not _failing:
            _last_good_round = time.monotonic()
        drop_broken_connection()
        _woken.wait(rest)
    connection.close()
