"""Jobs of the loop that seldom find work, and so rest between their looks for it."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from django.core.cache import cache

Chore = Callable[[], bool]
"""Does a batch, since the loop's other jobs wait for it, and says whether more is left."""


def periodic_job(every: timedelta) -> Callable[[Chore], Callable[[], None]]:
    """One of the site's servers does it this often, and each second while it has a backlog."""

    def decorate(work: Chore) -> Callable[[], None]:
        resting = f"resting.{work.__module__}.{work.__name__}"

        @wraps(work)
        def job() -> None:
            if cache.add(resting, True, every.total_seconds()) and work():
                cache.delete(resting)

        return job

    return decorate
