"""Decides whether and when a failed mail or push is tried again, with exponential backoff.

The text of each exception here is logged and shown to staff.
"""

from datetime import datetime, timedelta

from django.utils import timezone

FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=1)
MAX_ATTEMPTS = 30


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
    backoff: timedelta = min(FIRST_RETRY * 2**earlier_attempts, LONGEST_RETRY)
    return timezone.now() + max(backoff, least_wait)
