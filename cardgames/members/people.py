"""Looks up, searches and lists users as a viewer may see them, in a constant number of queries."""

import re
from dataclasses import dataclass

from django.db.models import Case, Q, QuerySet, When

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.friendships import BY_SHOWN_NAME, Relationship, relationships_of
from cardgames.accounts.models import User
from cardgames.accounts.names import tidy_display_name
from cardgames.clubs.queries import club_mates

MAX_FOUND = 20


@dataclass(frozen=True)
class Person:
    """A user, and their relationship to the viewer."""

    user: User
    relationship: Relationship


@dataclass(frozen=True)
class Contacts:
    """The four lists on the friends page. `asking` sent the viewer a request; `asked` got one."""

    asking: list[Person]
    friends: list[Person]
    asked: list[Person]
    blocked: list[Person]


def contacts_of(viewer: User) -> Contacts:
    relationships = relationships_of(viewer.pk) | dict.fromkeys(
        _blocked_by(viewer), Relationship.BLOCKED
    )
    users = User.objects.filter(pk__in=relationships, is_active=True).order_by(BY_SHOWN_NAME, "pk")
    people = [Person(user, relationships[user.pk]) for user in users]
    in_order = (Relationship.ASKING, Relationship.FRIEND, Relationship.ASKED, Relationship.BLOCKED)
    return Contacts(
        *(
            [person for person in people if person.relationship == relationship]
            for relationship in in_order
        )
    )


def person_named(name: str, viewer: User) -> Person | None:
    """Looks up an active user. One who blocks the viewer gives `None`, as an unknown name does."""
    user = User.objects.named(name).filter(is_active=True).first()
    return as_seen_by(viewer, user) if user else None


def as_seen_by(viewer: User, user: User) -> Person | None:
    """Pairs a user with their relationship to the viewer, or gives `None` if a block hides them."""
    if user == viewer:
        return Person(user, Relationship.SELF)
    if user.pk in blocked_ids(viewer.pk):
        return Person(user, Relationship.BLOCKED) if user.pk in _blocked_by(viewer) else None
    return Person(user, relationships_of(viewer.pk).get(user.pk, Relationship.STRANGER))


def may_challenge(viewer: User, person: Person) -> bool:
    """Whether the two are friends, or share a club with no block between them."""
    if person.relationship in (Relationship.SELF, Relationship.FRIEND):
        return person.relationship == Relationship.FRIEND
    return club_mates(viewer.pk).filter(pk=person.user.pk).exists()


def find(text: str, viewer: User) -> list[Person]:
    """Returns the first few users whose name or display name contains the text, closest first."""
    text = tidy_display_name(text).removeprefix("@")
    if not text:
        return []
    closeness = Case(
        When(username__iexact=text, then=0),
        When(Q(username__istartswith=text) | Q(display_name__istartswith=text), then=1),
        default=2,
    )
    found = _containing(text).exclude(pk__in=blocked_ids(viewer.pk) | {viewer.pk})
    relationships = relationships_of(viewer.pk)
    closest = found.order_by(closeness, BY_SHOWN_NAME, "pk")[:MAX_FOUND]
    return [Person(user, relationships.get(user.pk, Relationship.STRANGER)) for user in closest]


def _containing(text: str) -> QuerySet[User]:
    members = User.objects.filter(is_active=True, is_guest=False)
    if text.isascii():
        return members.filter(Q(username__icontains=text) | Q(display_name__icontains=text))
    # SQLite's LIKE ignores case in ASCII alone.
    return members.filter(display_name__iregex=re.escape(text))


def _blocked_by(viewer: User) -> list[int]:
    return list(viewer.blocks_made.values_list("blocked", flat=True))
