"""Who is best at a game, as one reader may know it."""

from dataclasses import dataclass

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.friendships import friends_of
from cardgames.accounts.models import User
from cardgames.ratings.models import PROVISIONAL_MATCHES, Rating

MOST_RANKED = 50
MOST_PROVISIONAL = 20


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
    """The reader's. It is in one of the lists, at the end if it is too low to be listed."""

    @property
    def has_others(self) -> bool:
        return any(row.rating != self.own for row in (*self.ranked, *self.provisional))


def leaderboard(slug: str, reader: User, *, among_friends: bool = False) -> Leaderboard:
    """Ranks count only those whom the reader may see, so that no gap gives a block away."""
    listed = _listed(slug, reader, among_friends)
    settled = listed.filter(played__gte=PROVISIONAL_MATCHES)
    best = list(settled[:MOST_RANKED])
    ranked = [Row(each, 1 + sum(other.points > each.points for other in best)) for each in best]
    newcomers = list(listed.filter(played__lt=PROVISIONAL_MATCHES)[:MOST_PROVISIONAL])
    own = listed.filter(user=reader).first()
    if own and own.is_provisional and own not in newcomers:
        newcomers.append(own)
    elif own and not own.is_provisional and own not in best:
        ranked.append(Row(own, 1 + settled.filter(points__gt=own.points).count()))
    return Leaderboard(ranked, [Row(each) for each in newcomers], own)


def _listed(slug: str, reader: User, among_friends: bool) -> QuerySet[Rating]:
    ratings = _of_friends(slug, reader) if among_friends else Rating.objects.filter(slug=slug)
    return (
        ratings.filter(played__gt=0, user__is_active=True)
        .exclude(user__banned_until__gt=timezone.now())
        .exclude(user__in=blocked_ids(reader.pk))
        .select_related("user")
        .order_by("-points", "-played", "pk")
    )


def _of_friends(slug: str, reader: User) -> QuerySet[Rating]:
    """Asked for by game and person, SQLite would go through every rating of the game."""
    people = User.objects.filter(Q(pk=reader.pk) | Q(pk__in=friends_of(reader.pk)))
    theirs = Rating.objects.filter(user=OuterRef("pk"), slug=slug).values("pk")
    return Rating.objects.filter(pk__in=people.values(rating=Subquery(theirs)))
