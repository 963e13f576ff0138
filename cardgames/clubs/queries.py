"""Queries about who belongs to which club."""

from django.db.models import Q, QuerySet

from cardgames.accounts.friendships import BY_SHOWN_NAME
from cardgames.accounts.models import Block, User
from cardgames.clubs.models import Membership


def membership_of(club_id: str, user_id: int | None) -> Membership | None:
    """Returns the person's membership with its club, or `None` if they have none."""
    if user_id is None:
        return None
    return Membership.objects.select_related("club").filter(club=club_id, user=user_id).first()


def is_organiser(club_id: str, user_id: int | None) -> bool:
    organisers = Membership.objects.filter(club=club_id, is_organiser=True)
    return user_id is not None and organisers.filter(user=user_id).exists()


def seen_by(user_id: int) -> QuerySet[Membership]:
    """Returns the memberships that pages may show this person. Filter it by club.

    It leaves out closed accounts, and anyone on either side of a block.
    """
    blocked = Q(user__in=Block.objects.filter(blocker=user_id).values("blocked"))
    blocking = Q(user__in=Block.objects.filter(blocked=user_id).values("blocker"))
    return Membership.objects.filter(user__is_active=True).exclude(blocked | blocking)


def club_mates(user_id: int) -> QuerySet[User]:
    """Returns the others whom this person sees in any of their clubs, by the name shown."""
    clubs = Membership.objects.filter(user=user_id).values("club")
    mates = seen_by(user_id).filter(club__in=clubs).exclude(user=user_id)
    return User.objects.filter(pk__in=mates.values("user")).order_by(BY_SHOWN_NAME, "pk")
