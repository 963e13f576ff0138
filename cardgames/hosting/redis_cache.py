"""A Redis cache backend that falls back to this process's memory while Redis is down.

Rate limits therefore still hold during an outage, though each server then counts separately.
"""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import ConnectionPool, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

# After a failure Redis is not tried for this long, so that a hung one delays few requests.
RETRY_SECONDS = 3

_failed_at: float | None = None


class SharedPool:
    """Shares one connection pool, since Django creates a cache object for each request."""

    @staticmethod
    @cache
    def from_url(url: str, **options: Any) -> ConnectionPool:
        limits = {"socket_timeout": 1, "socket_connect_timeout": 1, "retry": Retry(NoBackoff(), 0)}
        return ConnectionPool.from_url(url, health_check_interval=10, **options, **limits)


def _with_fallback(name: str) -> Callable[..., Any]:
    def method(self: "FallbackRedisCache", *args: Any, **kwargs: Any) -> Any:
        global _failed_at
        if _failed_at is None or time.monotonic() >= _failed_at + RETRY_SECONDS:
            try:
                result = getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                if _failed_at is None:
                    logger.warning("Redis is away (%s). Play goes on.", type(error).__name__)
                _failed_at = time.monotonic()
            else:
                if _failed_at is not None:
                    logger.warning("Redis is back.")
                _failed_at = None
                return result
        return getattr(self.fallback, name)(*args, **kwargs)

    return method


class FallbackRedisCache(RedisCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(url, params | {"OPTIONS": {"pool_class": SharedPool}})
        self.fallback = LocMemCache(url, {"OPTIONS": {"MAX_ENTRIES": 100_000}})

    add = _with_fallback("add")
    clear = _with_fallback("clear")
    delete = _with_fallback("delete")
    delete_many = _with_fallback("delete_many")
    get = _with_fallback("get")
    get_many = _with_fallback("get_many")
    has_key = _with_fallback("has_key")
    incr = _with_fallback("incr")
    set = _with_fallback("set")
    set_many = _with_fallback("set_many")
    touch = _with_fallback("touch")
