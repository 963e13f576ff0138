"""Loads a person's clubs, and a club's members as one of them sees them, in a few queries."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Lower

from cardgames.accounts.friendships import BY_SHOWN_NAME
from cardgames.accounts.models import User
from cardgames.accounts.presence import online_among
from cardgames.chat.visibility import unread_count
from cardgames.clubs.models import Club, Membership
from cardgames.clubs.queries import seen_by

MAX_FACES = 20


class Face(NamedTuple):
    user: User
    is_online: bool


@dataclass(frozen=True)
class Crowd:
    """Who is in a club. The counts leave out whoever the lists do, so they reveal no block."""

    members: int
    online: int
    faces: list[Face]
    """Some of the others: those online, then the newest."""


def clubs_of(user: User) -> QuerySet[Club]:
    """Returns the person's clubs, each with `members`, `unread` and `is_organiser`."""
    seen = seen_by(user.pk).filter(club=OuterRef("pk")).order_by().values("club")
    clubs = Club.objects.of(user.pk).annotate(
        is_organiser=F("memberships__is_organiser"),
        members=Subquery(seen.annotate(count=Count("pk")).values("count")),
        unread=unread_count(user.pk),
    )
    return clubs.order_by(Lower("name"), "pk")


def crowd_of(reader: Membership) -> Crowd:
    others = _seen(reader).exclude(user=reader.user_id).order_by("-pk")
    ids = list(others.values_list("user", flat=True))
    online = online_among(ids)
    shown = sorted(ids, key=lambda pk: pk not in online)[:MAX_FACES]
    users = User.objects.in_bulk(shown)
    faces = [Face(users[pk], pk in online) for pk in shown if pk in users]
    return Crowd(len(ids) + 1, len(online) + 1, faces)


def people_in(reader: Membership) -> QuerySet[User]:
    return User.objects.filter(pk__in=_seen(reader).values("user"))


def members_seen_by(reader: Membership) -> list[tuple[Membership, bool]]:
    """Returns each member and whether they are online, with those who are first."""
    members = list(_in_order(_seen(reader)))
    online = online_among(each.user_id for each in members) | {reader.user_id}
    return sorted(((each, each.user_id in online) for each in members), key=lambda row: not row[1])


def whole_roll(club: Club) -> QuerySet[Membership]:
    """Returns every member, or someone could escape removal by blocking the organisers."""
    return _in_order(club.memberships.all())


def _seen(reader: Membership) -> QuerySet[Membership]:
    return seen_by(reader.user_id).filter(club=reader.club_id)


def _in_order(memberships: QuerySet[Membership]) -> QuerySet[Membership]:
    name = User.objects.filter(pk=OuterRef("user")).values(name=BY_SHOWN_NAME)
    return memberships.select_related("user").order_by("-is_organiser", Subquery(name), "pk")
