"""Decides whether and when a failed delivery is tried again, with exponential backoff.

The text of each exception here is logged and shown to staff.
"""

import re
import time
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.http import parse_http_date_safe

FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=1)
LONGEST_PAUSE = timedelta(days=1)
MAX_ATTEMPTS = 30
SECONDS = re.compile(r"[0-9]{1,15}(?:\.[0-9]+)?")


class PermanentFailure(Exception):
    """The service would refuse the same delivery again."""


class TemporaryFailure(Exception):
    """The delivery may go through later, but not before `wait` has passed."""

    def __init__(self, reason: str, wait: timedelta = timedelta()) -> None:
        super().__init__(reason)
        self.wait = wait


def next_try_after(earlier_attempts: int, least_wait: timedelta = timedelta()) -> datetime | None:
    """Returns `None` if the attempt that has just failed was the last."""
    if earlier_attempts + 1 >= MAX_ATTEMPTS:
        return None
    return timezone.now() + max(backoff(earlier_attempts), least_wait)


def backoff(earlier_attempts: int) -> timedelta:
    wait: timedelta = min(FIRST_RETRY * 2**earlier_attempts, LONGEST_RETRY)
    return wait


def asked_pause(retry_after: str) -> timedelta:
    """Parses a Retry-After header, which holds a number of seconds or a date."""
    if date := parse_http_date_safe(retry_after):
        seconds = date - time.time()
    else:
        seconds = float(retry_after) if SECONDS.fullmatch(retry_after) else 0
    return timedelta(seconds=max(0, min(seconds, LONGEST_PAUSE.total_seconds())))
