"""Paces frames, sockets and requests, in this process's memory.

It protects the server. Limits on what a person may do to others are in `accounts.rate_limits`.
"""

import time
from collections.abc import Hashable

MOST_KEYS = 50_000


class Throttle:
    """Allows each key `burst` uses at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._cost = 1 / per_second
        self._credit = burst / per_second
        self._paid_off_at: dict[Hashable, float] = {}

    def allows(self, key: Hashable = None) -> bool:
        """Counts one use, if it is within the rate."""
        return self.reserve(key, longest_wait=0) is not None

    def reserve(self, key: Hashable, longest_wait: float) -> float | None:
        """Counts one use and gives the seconds that it must wait, unless that is too long."""
        now = time.monotonic()
        paid_off_at = max(now, self._paid_off_at.get(key, now)) + self._cost
        wait = max(0, round(paid_off_at - now - self._credit, 6))
        if wait > longest_wait:
            return None
        # Taking a key out first keeps the dictionary in the order of last use.
        self._paid_off_at.pop(key, None)
        self._paid_off_at[key] = paid_off_at
        if len(self._paid_off_at) > MOST_KEYS:
            del self._paid_off_at[next(iter(self._paid_off_at))]
        return wait
