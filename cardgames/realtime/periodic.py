"""A decorator for background jobs that need to run only at intervals, such as clean-ups."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from django.core.cache import cache

BatchJob = Callable[[], bool]
"""Does one short batch, since other jobs wait for it, and returns whether more work is left."""


def periodic_job(every: timedelta) -> Callable[[BatchJob], Callable[[], None]]:
    """Runs a job on one of the servers at this interval, and each second while it has a backlog."""

    def decorate(work: BatchJob) -> Callable[[], None]:
        cache_key = f"resting.{work.__module__}.{work.__name__}"

        @wraps(work)
        def job() -> None:
            if cache.add(cache_key, True, every.total_seconds()) and work():
                cache.delete(cache_key)

        return job

    return decorate
