"""Changes the roll of a locked club. Its chat's members follow, and it keeps an organiser.

Callers check who may make the change: see `membership` and `organising`.
"""

from django.db.models import Case, Q, QuerySet, When
from django.utils import timezone

from cardgames.accounts.sanctions import FOREVER
from cardgames.chat import rooms
from cardgames.clubs import webhooks
from cardgames.clubs.models import Club, Membership
from cardgames.clubs.notices import CLUB_CLOSED, MADE_ORGANISER, REMOVED, club_subject
from cardgames.notifications.notify import draft, notify, queue, withdraw
from cardgames.realtime import nudges
from cardgames.realtime.sockets import close_sockets


def add(club: Club, user_id: int, *, is_organiser: bool = False) -> None:
    club.memberships.create(user_id=user_id, is_organiser=is_organiser)
    rooms.add_member(club.room_id, user_id)
    withdraw(REMOVED, club_subject(club), user_id)
    nudges.nudge(club.topic, nudges.personal_topic(user_id))


def drop(club: Club, user_id: int) -> None:
    """Takes someone off the roll. The club closes if they were the last."""
    club.memberships.filter(user=user_id).delete()
    rooms.remove_member(club.room_id, user_id)
    nudges.nudge(club.topic, nudges.personal_topic(user_id))
    close_sockets(user_id)  # The club's socket checks for membership only as it opens.
    if club.memberships.exists():
        keep_an_organiser(club)
    else:
        close(club)


def promote(membership: Membership) -> None:
    membership.is_organiser = True
    membership.save(update_fields=["is_organiser"])
    notify(MADE_ORGANISER, membership.user_id, club_subject(membership.club))
    nudges.nudge(membership.club.topic)


def demote(club: Club, user_id: int) -> None:
    club.memberships.filter(user=user_id).update(is_organiser=False)
    nudges.nudge(club.topic, nudges.personal_topic(user_id))


def able_members(club: Club) -> QuerySet[Membership]:
    """Returns the members whose accounts are neither closed nor banned for good."""
    return club.memberships.filter(user__is_active=True).exclude(user__banned_until=FOREVER)


def keep_an_organiser(club: Club, *, other_than: int | None = None) -> bool:
    """Promotes the longest-standing member if no organiser can act. Returns whether it did.

    A guest, or someone who is banned for now, comes after everyone else.
    """
    able = able_members(club).exclude(user=other_than)
    if able.filter(is_organiser=True).exists():
        return False
    is_last_resort = Q(user__is_guest=True) | Q(user__banned_until__gt=timezone.now())
    heir = able.order_by(Case(When(is_last_resort, then=1), default=0), "pk").first()
    if heir:
        promote(heir)
    return heir is not None


def close(club: Club, *, by: int | None = None) -> None:
    """Empties the club and its chat, and tells every member but the one who closed it."""
    members = list(club.memberships.values_list("user", flat=True))
    queue([draft(CLUB_CLOSED, pk, club_subject(club)) for pk in members if pk != by])
    club.memberships.all().delete()
    rooms.set_members(club.room_id, [])
    club.closed_at = timezone.now()
    club.save(update_fields=["closed_at"])
    nudges.nudge(club.topic)
    nudges.nudge_people(members)
    webhooks.remove(club.pk)
