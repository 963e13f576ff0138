"""The background job loop, which runs on one thread in each server process.

A job is a function listed in `settings.DUE_WORK`. It claims and does the work that is due, and
returns the time at which it next has work, or None if it does not know.
"""

import logging
import threading
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone
from django.utils.module_loading import import_string

from cardgames.realtime import broadcast
from cardgames.realtime.database_thread import drop_broken_connection

logger = logging.getLogger(__name__)

# Another process cannot wake this loop, so each job also runs at least this often.
POLL_SECONDS = 1.0
MIN_WAIT_SECONDS = 0.005
STOP_SECONDS = 5.0
UNHEALTHY_AFTER_SECONDS = 30.0
BEHIND_AFTER = timedelta(seconds=5)

_woken = threading.Event()
_stopping = threading.Event()
_thread: threading.Thread | None = None
_woken_jobs: set[str] = set()
_failing: set[str] = set()
_last_good_round = 0.0
_backlogs: dict[str, datetime | None] = {}


def start() -> None:
    """Starts the loop's thread. Call it on the server's event loop."""
    global _thread, _last_good_round
    _last_good_round = time.monotonic()
    broadcast.use_running_loop()
    _stopping.clear()
    _thread = threading.Thread(target=_run, name="due-work", daemon=True)
    _thread.start()


def stop() -> None:
    _stopping.set()
    _woken.set()
    if _thread:
        _thread.join(STOP_SECONDS)


def is_healthy() -> bool:
    """Whether the loop is running, and has recently had no failing job."""
    is_recent = time.monotonic() - _last_good_round < UNHEALTHY_AFTER_SECONDS
    return bool(_thread and _thread.is_alive() and is_recent)


def report_backlog(name: str, oldest_due: datetime | None) -> None:
    """Records when a job's oldest unfinished work fell due, or None if it has none."""
    _backlogs[name] = oldest_due


def is_behind(name: str) -> bool:
    oldest_due = _backlogs.get(name)
    return oldest_due is not None and timezone.now() - oldest_due > BEHIND_AFTER


def wake(job: str) -> None:
    """Makes the loop run this job now."""
    _woken_jobs.add(job)
    _woken.set()


def wake_after_commit(job: str) -> None:
    transaction.on_commit(partial(wake, job))


def run_once(*jobs: str) -> dict[str, float]:
    """Runs these jobs, or all, even if one fails. Returns the seconds until each one's next run."""
    return {job: _seconds_until(_run_job(job)) for job in jobs or settings.DUE_WORK}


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


def _seconds_until(due: datetime | None) -> float:
    wait = (due - timezone.now()).total_seconds() if due else POLL_SECONDS
    return max(MIN_WAIT_SECONDS, min(POLL_SECONDS, wait))


def _run() -> None:
    """Runs each job on its own schedule, so that waking one for a bot's move runs no other."""
    global _last_good_round
    next_runs = dict.fromkeys(settings.DUE_WORK, 0.0)
    while not _stopping.is_set():
        _woken.clear()
        now = time.monotonic()
        if due := [job for job, at in next_runs.items() if job in _woken_jobs or at <= now]:
            _woken_jobs.difference_update(due)
            next_runs |= {job: time.monotonic() + wait for job, wait in run_once(*due).items()}
        if not _failing:
            _last_good_round = time.monotonic()
        drop_broken_connection()
        _woken.wait(min(next_runs.values()) - time.monotonic())
    connection.close()
