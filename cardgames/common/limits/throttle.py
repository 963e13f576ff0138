"""An in-memory token bucket that limits the rate of frames, sockets and requests in one process.

It protects the server. Limits on what a person may do to others are in `accounts.rate_limits`.
"""

import time
from collections.abc import Hashable

MAX_KEYS = 50_000


class Throttle:
    """Allows each key `burst` uses at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._cost = 1 / per_second
        self._credit = burst / per_second
        self._paid_off_at: dict[Hashable, float] = {}

    def allows(self, key: Hashable = None, uses: int = 1) -> bool:
        """Returns whether so many more uses are within the rate, and counts them if so."""
        return self.reserve(key, longest_wait=0, uses=uses) is not None

    def reserve(self, key: Hashable, longest_wait: float, uses: int = 1) -> float | None:
        """Counts uses and returns the seconds to wait first, or None if over `longest_wait`."""
        now = time.monotonic()
        paid_off_at = max(now, self._paid_off_at.get(key, now)) + uses * self._cost
        wait = max(0, round(paid_off_at - now - self._credit, 6))
        if wait > longest_wait:
            return None
        # Reinserting keeps the dictionary in order of last use, so the stalest key is evicted.
        self._paid_off_at.pop(key, None)
        self._paid_off_at[key] = paid_off_at
        if len(self._paid_off_at) > MAX_KEYS:
            del self._paid_off_at[next(iter(self._paid_off_at))]
        return wait
