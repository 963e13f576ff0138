"""Loads a tournament's field and standings. A large one is worked out once for all its readers."""

import threading
from dataclasses import dataclass
from functools import cached_property

from cardgames.tournaments.field import field_of, seed_of
from cardgames.tournaments.formats.results import Field
from cardgames.tournaments.formats.rows import StandingsRow
from cardgames.tournaments.formats.standings import standings
from cardgames.tournaments.models import Entry, Tournament

FEWEST_PLAYERS_TO_CACHE = 24
MAX_CACHED = 16


@dataclass(frozen=True)
class Scoreboard:
    field: Field
    rows: list[StandingsRow]
    entries: dict[int, Entry]
    """By seed, with their users."""

    @cached_property
    def has_results(self) -> bool:
        return any(table.places and not table.is_bye for table in self.field.results)


@dataclass(frozen=True)
class _Computed:
    revision: int
    field: Field
    rows: list[StandingsRow]


# By tournament. The one that was stored longest ago comes first.
_cache: dict[str, _Computed] = {}
# Every open page asks after a result. One works it out while the others wait.
_lock = threading.Lock()


def scoreboard_of(tournament: Tournament) -> Scoreboard:
    """Names are never cached. They are read last, so that they include everyone in the field."""
    computed = _cache.get(tournament.pk) or _compute(tournament)
    if computed.field.size >= FEWEST_PLAYERS_TO_CACHE:
        computed = _renew(tournament, computed)
    seeded = tournament.entries.exclude(seed=None).select_related("user").defer("deck")
    return Scoreboard(computed.field, computed.rows, {seed_of(each): each for each in seeded})


def _renew(tournament: Tournament, known: _Computed) -> _Computed:
    if tournament.pk in _cache and known.revision >= tournament.revision:
        return known
    with _lock:
        latest = _cache.get(tournament.pk, known)
        if latest.revision < tournament.revision:
            latest = _compute(tournament)
        _cache.pop(tournament.pk, None)
        _cache[tournament.pk] = latest
        if len(_cache) > MAX_CACHED:
            del _cache[next(iter(_cache))]
        return latest


def _compute(tournament: Tournament) -> _Computed:
    field = field_of(tournament)
    # Nobody is seeded before the start.
    return _Computed(tournament.revision, field, standings(field) if field.size else [])
