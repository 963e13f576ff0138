"""Ranks the tries at a deal by place and then by margin, as one reader may see them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.db.models import Count, F, Q
from django.utils import timezone

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.friendships import friends_of
from cardgames.accounts.models import User
from cardgames.daily.models import PLAYERS_SEAT, Try, TryQuerySet
from cardgames.reviews.queries import accuracies

MAX_LISTED = 50


@dataclass
class Row:
    attempt: Try
    rank: int | None
    """Equal results share a rank. A try that was not played to its end has none."""
    accuracy: int | None = None
    awaits_accuracy: bool = False


@dataclass(frozen=True)
class Ranking:
    rows: list[Row]
    """The best few, and always the reader's own."""
    own: Row | None
    total: int


class Ranker:
    """Ranks only the people whom the reader may see, so that no gap reveals a block."""

    def __init__(self, reader: User) -> None:
        self._reader = reader

    def of_friends(self) -> TryQuerySet:
        """The ended tries of the reader and their friends, the best first."""
        friends = friends_of(self._reader.pk).values("pk")
        people = User.objects.filter(Q(pk=self._reader.pk) | Q(pk__in=friends))
        return _listed().filter(user__in=people)

    def among(self, tries: Sequence[Try], most: int = MAX_LISTED) -> Ranking:
        """Ranks one deal's tries from `of_friends`."""
        rows = _ranked(tries)
        own = next((row for row in rows if row.attempt.user_id == self._reader.pk), None)
        return Ranking(_with_own(rows[:most], own), own, len(rows))

    def on_site(self, slug: str, day: date, own_try: Try | None, most: int = MAX_LISTED) -> Ranking:
        tries = _listed().filter(deal__slug=slug, deal__day=day).exclude(user__in=self._blocked_ids)
        counts = tries.aggregate(all=Count("pk"), better=Count("pk", filter=_better_than(own_try)))
        own = Row(own_try, counts["better"] + 1 if own_try.place else None) if own_try else None
        best = [own if own and row.attempt == own_try else row for row in _ranked(tries[:most])]
        return Ranking(_with_own(best, own), own, counts["all"])

    @cached_property
    def _blocked_ids(self) -> set[int]:
        return blocked_ids(self._reader.pk)


def add_accuracies(rows: Iterable[Row]) -> None:
    """Fills in each accuracy that is known, and marks those that are coming, in one query."""
    played = [row for row in rows if row.attempt.place]
    known = accuracies({row.attempt.match_id for row in played})
    for row in played:
        seat = (row.attempt.match_id, PLAYERS_SEAT)
        if (accuracy := known.get(seat)) is not None:
            row.accuracy = round(accuracy)
        else:
            row.awaits_accuracy = seat in known


def _listed() -> TryQuerySet:
    return (
        Try.objects.with_deals()
        .filter(ended_at__isnull=False, deal__is_practice=False, user__is_active=True)
        .exclude(user__banned_until__gt=timezone.now())
        .order_by(F("place").asc(nulls_last=True), "-margin", "ended_at", "pk")
    )


def _better_than(own: Try | None) -> Q:
    if not (own and own.place):
        return Q(place__isnull=False)
    return Q(place__lt=own.place) | Q(place=own.place, margin__gt=own.margin)


def _ranked(best_first: Iterable[Try]) -> list[Row]:
    ranks: dict[tuple[int, int], int] = {}
    return [
        Row(each, ranks.setdefault((each.place, each.margin), number) if each.place else None)
        for number, each in enumerate(best_first, start=1)
    ]


def _with_own(rows: list[Row], own: Row | None) -> list[Row]:
    return [*rows, own] if own and own not in rows else rows
