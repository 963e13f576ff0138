"""Counts head-to-head results: who finished ahead of whom, in matches that ended with places."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Q, QuerySet

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.models import User
from cardgames.matches.models import Seat
from games import registry
from games.engine.game import AnyGame

MAX_RIVALS = 5


@dataclass(frozen=True)
class HeadToHead:
    """How often the viewer finished ahead of, level with and behind one rival."""

    ahead: int
    level: int
    behind: int

    @property
    def played(self) -> int:
        return self.ahead + self.level + self.behind

    @property
    def not_behind(self) -> int:
        return self.ahead + self.level


def against(viewer: User, rival: User) -> list[tuple[AnyGame, HeadToHead]]:
    """Returns the viewer's results against one rival, for each game that they finished together."""
    rows = _counted(_shared_seats(viewer).filter(user=rival), "match__slug")
    records = {slug: HeadToHead(*counts) for slug, *counts in rows}
    return [(game, records[game.slug]) for game in registry.current() if game.slug in records]


def most_frequent(viewer: User) -> list[tuple[User, HeadToHead]]:
    """Returns the rivals whom the viewer has played most, with the results against each."""
    others = _shared_seats(viewer).filter(user__is_active=True)
    others = others.exclude(user__in={viewer.pk, *blocked_ids(viewer.pk)})
    counted = _counted(others, "user").alias(played=Count("pk"))
    rows = list(counted.order_by("-played", "user")[:MAX_RIVALS])
    rivals = User.objects.in_bulk([user_id for user_id, *_counts in rows])
    return [(rivals[user_id], HeadToHead(*counts)) for user_id, *counts in rows]


def _shared_seats(viewer: User) -> QuerySet[Seat]:
    """Returns every placed seat of the viewer's matches, with the viewer's own place in each."""
    seats = Seat.objects.filter(match__seats__user=viewer, place__isnull=False)
    return seats.alias(viewers_place=F("match__seats__place"))


def _counted(seats: QuerySet[Seat], by: str) -> QuerySet[Any, tuple[Any, ...]]:
    viewers_place = F("viewers_place")
    return seats.values_list(by).annotate(
        ahead=Count("pk", filter=Q(place__gt=viewers_place)),
        level=Count("pk", filter=Q(place=viewers_place)),
        behind=Count("pk", filter=Q(place__lt=viewers_place)),
    )
