"""A process's connections to Redis."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT_SECONDS = 1
# After a failure Redis is left alone this long, so that one that hangs delays few requests.
REST_SECONDS = 3


class Link:
    def __init__(self, url: str) -> None:
        self.client = Redis.from_url(
            url,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            health_check_interval=10,
            retry=Retry(NoBackoff(), 0),
        )
        self._failed_at: float | None = None

    def attempt(self, call: Callable[[], T], *, otherwise: Callable[[], T]) -> T:
        """Logs an outage once as it begins, and once as it ends."""
        if self._failed_at and time.monotonic() < self._failed_at + REST_SECONDS:
            return otherwise()
        try:
            result = call()
        except RedisError as error:
            if not self._failed_at:
                logger.warning("Redis is away (%s). Play goes on.", type(error).__name__)
            self._failed_at = time.monotonic()
            return otherwise()
        if self._failed_at:
            self._failed_at = None
            logger.warning("Redis is back.")
        return result


@cache
def link_to(url: str) -> Link:
    return Link(url)
