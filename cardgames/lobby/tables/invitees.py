"""Queries for whom a host may invite: their friends, and the members of their clubs."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q, QuerySet

from cardgames.accounts.friendships import BY_SHOWN_NAME, friends_of
from cardgames.accounts.models import User
from cardgames.clubs.models import Membership
from cardgames.clubs.queries import club_mates

# Anyone past this many can still be challenged, from a club's page or their profile.
MAX_CLUB_MATES_LISTED = 100


def invitable_by(host_id: int) -> QuerySet[User]:
    return User.objects.filter(Q(pk__in=friends_of(host_id)) | Q(pk__in=club_mates(host_id)))


def listed_for(host_id: int, club_id: str | None, named: Sequence[str] = ()) -> QuerySet[User]:
    """Returns those to offer the host: every friend, then club-mates, those of this club first.

    A club-mate whose name is in `named` is never cut from the list.
    """
    # The order must not tell who is in a club that the host is not in.
    members = Membership.objects.filter(club=club_id, club__memberships__user=host_id)
    is_here = Exists(members.filter(user=OuterRef("pk")))
    is_friend, mates = Q(pk__in=friends_of(host_id)), club_mates(host_id)
    first = mates.order_by(is_here.desc(), BY_SHOWN_NAME, "pk")[:MAX_CLUB_MATES_LISTED]
    people = User.objects.filter(
        is_friend | Q(pk__in=first) | Q(pk__in=mates.filter(username__in=named))
    )
    return people.alias(is_friend=is_friend).order_by(
        "-is_friend", is_here.desc(), BY_SHOWN_NAME, "pk"
    )
