"""Django's Redis cache, with this process's memory standing in while Redis is away.

So rate limits still hold during an outage, though each server then counts for itself.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from cardgames.common.hosting.redis.link import link_to


def _with_stand_in(name: str) -> Callable[..., Any]:
    def method(self: "ForgivingCache", *args: Any, **kwargs: Any) -> Any:
        return self.link.attempt(
            partial(getattr(RedisCache, name), self, *args, **kwargs),
            otherwise=partial(getattr(self.stand_in, name), *args, **kwargs),
        )

    return method


class ForgivingCache(RedisCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(url, params)
        self.link = link_to(url)
        self.stand_in = LocMemCache(url, {"OPTIONS": {"MAX_ENTRIES": 100_000}})
        # Django makes a cache for each request, which would otherwise connect anew.
        self._cache._pools[0] = self.link.client.connection_pool  # type: ignore[attr-defined]

    add = _with_stand_in("add")
    clear = _with_stand_in("clear")
    delete = _with_stand_in("delete")
    delete_many = _with_stand_in("delete_many")
    get = _with_stand_in("get")
    get_many = _with_stand_in("get_many")
    has_key = _with_stand_in("has_key")
    incr = _with_stand_in("incr")
    set = _with_stand_in("set")
    set_many = _with_stand_in("set_many")
    touch = _with_stand_in("touch")
