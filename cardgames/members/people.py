"""Looks up, searches and lists users as a viewer may see them, in a constant number of queries."""

from dataclasses import dataclass

from django.db.models import Case, Q, When

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.friendships import BY_SHOWN_NAME, Relationship, relationships_of
from cardgames.accounts.look_alikes import folded
from cardgames.accounts.models import User
from cardgames.accounts.models.user_queries import name_contains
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
    text = folded(tidy_display_name(text)).removeprefix("@")
    if not text:
        return []
    closeness = Case(
        When(folded_name=text, then=0),
        When(Q(folded_name__startswith=text) | Q(folded_display_name__startswith=text), then=1),
        default=2,
    )
    members = User.objects.filter(name_contains(text), is_active=True, is_guest=False)
    found = members.exclude(pk__in=blocked_ids(viewer.pk) | {viewer.pk})
    relationships = relationships_of(viewer.pk)
    closest = found.order_by(closeness, BY_SHOWN_NAME, "pk")[:MAX_FOUND]
    return [Person(user, relationships.get(user.pk, Relationship.STRANGER)) for user in closest]


def _blocked_by(viewer: User) -> list[int]:
    return list(viewer.blocks_made.values_list("blocked", flat=True))
