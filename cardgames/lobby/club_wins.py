"""Ranks a club's members by their wins at its tables, which include those of its tournaments."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.clubs.queries import seen_by
from cardgames.matches.models import Seat

MAX_MATCHES_COUNTED = 1000


class Tally(NamedTuple):
    user: User
    won: int
    """As on a profile, a shared first place counts."""
    played: int


class Row(NamedTuple):
    tally: Tally
    rank: int | None
    """Equal tallies share a rank, and one with no win has none."""


def rankings(club: Club, reader: User) -> dict[str, list[Row]]:
    """Returns each game's ranking by slug, in two queries: the most wins, in the fewest matches.

    It ranks only the members whom the reader may see, so that no gap reveals a block.
    """
    counts = _counted_seats(club).values_list("match__slug", "user").order_by("user")
    rows = list(counts.annotate(won=Count("pk", filter=Q(place=1)), played=Count("pk")))
    members = _listed_members(club, reader).in_bulk({user_id for _slug, user_id, *_ in rows})
    tallies = defaultdict(list)
    for slug, user_id, won, played in rows:
        if user_id in members:
            tallies[slug].append(Tally(members[user_id], won, played))
    return {slug: _ranked(each) for slug, each in tallies.items()}


def _counted_seats(club: Club) -> QuerySet[Seat]:
    """People's seats in the club's latest matches that gave a place to more than one person."""
    placed = Seat.objects.filter(user__isnull=False, place__isnull=False)
    second_person = placed.filter(match=OuterRef("match"))[1:]
    latest = club.tables.filter(Exists(second_person)).order_by("-opened_at")
    return placed.filter(match__in=latest.values("match")[:MAX_MATCHES_COUNTED])


def _listed_members(club: Club, reader: User) -> QuerySet[User]:
    seen = User.objects.filter(pk__in=seen_by(reader.pk).filter(club=club).values("user"))
    return seen.exclude(banned_until__gt=timezone.now())


def _ranked(tallies: list[Tally]) -> list[Row]:
    order = sorted(map(_best_first, tallies))
    return [
        Row(each, 1 + order.index(_best_first(each)) if each.won else None)
        for each in sorted(tallies, key=_best_first)
    ]


def _best_first(tally: Tally) -> tuple[int, int]:
    return -tally.won, tally.played
