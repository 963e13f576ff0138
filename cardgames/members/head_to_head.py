"""Head-to-head records: who finished ahead of whom, in every match that ended with places."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Q, QuerySet

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.models import User
from cardgames.matches.models import Seat
from games import registry
from games.engine.game import AnyGame

MOST_RIVALS = 5


@dataclass(frozen=True)
class Record:
    """From the reader's side."""

    ahead: int
    level: int
    behind: int

    @property
    def played(self) -> int:
        return self.ahead + self.level + self.behind

    @property
    def not_behind(self) -> int:
        return self.ahead + self.level


def against(reader: User, rival: User) -> list[tuple[AnyGame, Record]]:
    """For each game that the two have finished together."""
    rows = _counted(_meetings(reader).filter(user=rival), "match__slug")
    records = {slug: Record(*counts) for slug, *counts in rows}
    return [(game, records[game.slug]) for game in registry.current() if game.slug in records]


def most_frequent(reader: User) -> list[tuple[User, Record]]:
    others = _meetings(reader).filter(user__is_active=True)
    others = others.exclude(user__in={reader.pk, *blocked_ids(reader.pk)})
    counted = _counted(others, "user").alias(played=Count("pk"))
    rows = list(counted.order_by("-played", "user")[:MOST_RIVALS])
    rivals = User.objects.in_bulk([user_id for user_id, *_counts in rows])
    return [(rivals[user_id], Record(*counts)) for user_id, *counts in rows]


def _meetings(reader: User) -> QuerySet[Seat]:
    """Every placed seat of the reader's matches, with the reader's place in that match."""
    seats = Seat.objects.filter(match__seats__user=reader, place__isnull=False)
    return seats.alias(readers_place=F("match__seats__place"))


def _counted(meetings: QuerySet[Seat], by: str) -> QuerySet[Any, tuple[Any, ...]]:
    readers = F("readers_place")
    return meetings.values_list(by).annotate(
        ahead=Count("pk", filter=Q(place__gt=readers)),
        level=Count("pk", filter=Q(place=readers)),
        behind=Count("pk", filter=Q(place__lt=readers)),
    )
