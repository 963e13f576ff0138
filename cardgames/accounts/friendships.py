"""Queries about friendships. `members.friend_requests` changes them, since that sends notices."""

from enum import StrEnum

from django.db.models import Q, QuerySet, TextField
from django.db.models.expressions import Value
from django.db.models.functions import Coalesce, NullIf

from cardgames.accounts.models import Friendship, User

BY_SHOWN_NAME = Coalesce(NullIf("folded_display_name", Value("", TextField())), "folded_name")


class Relationship(StrEnum):
    """Another person's relationship to the user who is looking at them."""

    STRANGER = "stranger"
    ASKED = "asked"
    """The user has sent them a friend request. `ASKING` is the reverse."""
    ASKING = "asking"
    FRIEND = "friend"
    BLOCKED = "blocked"
    """The user has blocked them. Nobody is shown that they are blocked."""
    SELF = "self"


def friends_of(user_id: int) -> QuerySet[User]:
    """Returns this person's friends whose accounts are active, ordered by the name shown."""
    accepted = Friendship.objects.accepted()
    asked = Q(pk__in=accepted.filter(asker=user_id).values("asked"))
    asking = Q(pk__in=accepted.filter(asked=user_id).values("asker"))
    return User.objects.filter(asked | asking, is_active=True).order_by(BY_SHOWN_NAME, "pk")


def relationships_of(user_id: int) -> dict[int, Relationship]:
    """Returns the relationship, by user id, to each friend and anyone with a request pending."""
    rows = Friendship.objects.of(user_id).values_list("asker", "asked", "accepted_at")
    relationships = {}
    for asker, asked, accepted_at in rows:
        other, waiting = (
            (asked, Relationship.ASKED) if asker == user_id else (asker, Relationship.ASKING)
        )
        relationships[other] = Relationship.FRIEND if accepted_at else waiting
    return relationships
