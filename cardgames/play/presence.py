"""Tracks which seats have a match open. It is kept in the cache, and heartbeats renew it."""

import time

from django.core.cache import cache

from cardgames.realtime.sockets import RENEW_SECONDS

# A browser may slow a hidden tab's heartbeat to one a minute.
LIFETIME_SECONDS = RENEW_SECONDS + 80

_Sockets = dict[str, tuple[int, float]]


def online(match_id: str) -> frozenset[int]:
    return _seats(_sockets(match_id))


def arrive(match_id: str, socket: str, seat: int) -> frozenset[int]:
    """Adds or renews a seat's socket, and returns the seats that are online."""
    return _store(match_id, _sockets(match_id) | {socket: (seat, time.time() + LIFETIME_SECONDS)})


def depart(match_id: str, socket: str) -> frozenset[int]:
    sockets = _sockets(match_id)
    sockets.pop(socket, None)
    return _store(match_id, sockets)


def _sockets(match_id: str) -> _Sockets:
    stored: _Sockets = cache.get(_key(match_id), {})
    return {name: (seat, until) for name, (seat, until) in stored.items() if until > time.time()}


def _store(match_id: str, sockets: _Sockets) -> frozenset[int]:
    if sockets:
        cache.set(_key(match_id), sockets, LIFETIME_SECONDS)
    else:
        # The cache in the process keeps an expired key until it is asked for again.
        cache.delete(_key(match_id))
    return _seats(sockets)


def _seats(sockets: _Sockets) -> frozenset[int]:
    return frozenset(seat for seat, _until in sockets.values())


def _key(match_id: str) -> str:
    return f"presence.{match_id}"
