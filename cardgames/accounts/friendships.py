"""Who is whose friend. `members.friend_requests` makes the changes, as they send notices."""

from enum import StrEnum

from django.db.models import Q, QuerySet
from django.db.models.expressions import Value
from django.db.models.functions import Coalesce, Lower, NullIf

from cardgames.accounts.models import Friendship, User

BY_SHOWN_NAME = Lower(Coalesce(NullIf("display_name", Value("")), "username"))


class Tie(StrEnum):
    """How someone stands to the reader."""

    STRANGER = "stranger"
    ASKED = "asked"
    """The reader has asked them."""
    ASKING = "asking"
    FRIEND = "friend"
    BLOCKED = "blocked"
    """By the reader. Nobody is shown that they are blocked."""
    SELF = "self"


def friends_of(user_id: int) -> QuerySet[User]:
    """Those whose accounts are open, in order of the names shown."""
    accepted = Friendship.objects.accepted()
    asked = Q(pk__in=accepted.filter(asker=user_id).values("asked"))
    asking = Q(pk__in=accepted.filter(asked=user_id).values("asker"))
    return User.objects.filter(asked | asking, is_active=True).order_by(BY_SHOWN_NAME, "pk")


def ties_of(user_id: int) -> dict[int, Tie]:
    """Everyone with whom this person has a friendship or a request, by id."""
    rows = Friendship.objects.of(user_id).values_list("asker", "asked", "accepted_at")
    ties = {}
    for asker, asked, accepted_at in rows:
        other, waiting = (asked, Tie.ASKED) if asker == user_id else (asker, Tie.ASKING)
        ties[other] = Tie.FRIEND if accepted_at else waiting
    return ties
