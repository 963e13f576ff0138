"""Builds a game's leaderboard, as one user may see it."""

from dataclasses import dataclass

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.friendships import friends_of
from cardgames.accounts.models import User
from cardgames.ratings.models import PROVISIONAL_MATCHES, Rating

MAX_RANKED = 50
MAX_PROVISIONAL = 20
BEST_FIRST = ("-points", "-played", "pk")


@dataclass(frozen=True)
class Row:
    rating: Rating
    rank: int | None = None
    """Equal ratings share a rank, and a provisional one has none."""


@dataclass(frozen=True)
class Leaderboard:
    ranked: list[Row]
    provisional: list[Row]
    own: Rating | None
    """The user's own rating. It is always in one of the lists, appended if it is below the cut."""

    @property
    def has_others(self) -> bool:
        return any(row.rating != self.own for row in (*self.ranked, *self.provisional))


def leaderboard(slug: str, reader: User, *, among: QuerySet[User] | None = None) -> Leaderboard:
    """Ranks only the people whom the user may see, so that no gap in the ranks reveals a block."""
    ratings = Rating.objects.filter(slug=slug) if among is None else _of_people(slug, among)
    listed = _listed(ratings, reader)
    settled = listed.filter(played__gte=PROVISIONAL_MATCHES)
    best = list(settled[:MAX_RANKED])
    ranked = [Row(each, 1 + sum(other.points > each.points for other in best)) for each in best]
    newcomers = list(listed.filter(played__lt=PROVISIONAL_MATCHES)[:MAX_PROVISIONAL])
    own = listed.filter(user=reader).first()
    if own and own.is_provisional and own not in newcomers:
        newcomers.append(own)
    elif own and not own.is_provisional and own not in best:
        ranked.append(Row(own, 1 + settled.filter(points__gt=own.points).count()))
    return Leaderboard(ranked, [Row(each) for each in newcomers], own)


def with_friends(reader: User) -> QuerySet[User]:
    return User.objects.filter(Q(pk=reader.pk) | Q(pk__in=friends_of(reader.pk)))


def _listed(ratings: QuerySet[Rating], reader: User) -> QuerySet[Rating]:
    return (
        ratings.filter(played__gt=0, user__is_active=True)
        .exclude(user__banned_until__gt=timezone.now())
        .exclude(user__in=blocked_ids(reader.pk))
        .select_related("user")
        .order_by(*BEST_FIRST)
    )


def _of_people(slug: str, people: QuerySet[User]) -> QuerySet[Rating]:
    """Finds the ratings by a subquery, since with a plain filter SQLite scans the whole game's."""
    theirs = Rating.objects.filter(user=OuterRef("pk"), slug=slug).values("pk")
    return Rating.objects.filter(pk__in=people.values(rating=Subquery(theirs)))
