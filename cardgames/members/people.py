"""The people whom a reader can see and find, in a number of queries that does not grow."""

import re
from dataclasses import dataclass

from django.db.models import Case, Q, QuerySet, When

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.friendships import BY_SHOWN_NAME, Tie, ties_of
from cardgames.accounts.models import User
from cardgames.accounts.names import tidy_display_name

MOST_FOUND = 20


@dataclass(frozen=True)
class Person:
    user: User
    tie: Tie


@dataclass(frozen=True)
class Circle:
    asking: list[Person]
    friends: list[Person]
    asked: list[Person]
    blocked: list[Person]


def circle_of(reader: User) -> Circle:
    ties = ties_of(reader.pk) | dict.fromkeys(_blocked_by(reader), Tie.BLOCKED)
    users = User.objects.filter(pk__in=ties, is_active=True).order_by(BY_SHOWN_NAME, "pk")
    people = [Person(user, ties[user.pk]) for user in users]
    in_order = (Tie.ASKING, Tie.FRIEND, Tie.ASKED, Tie.BLOCKED)
    return Circle(*([person for person in people if person.tie == tie] for tie in in_order))


def person_named(name: str, reader: User) -> Person | None:
    """Someone who blocks the reader is as absent as someone who never signed up."""
    user = User.objects.named(name).filter(is_active=True).first()
    return as_seen_by(reader, user) if user else None


def as_seen_by(reader: User, user: User) -> Person | None:
    if user == reader:
        return Person(user, Tie.SELF)
    if user.pk in blocked_ids(reader.pk):
        return Person(user, Tie.BLOCKED) if user.pk in _blocked_by(reader) else None
    return Person(user, ties_of(reader.pk).get(user.pk, Tie.STRANGER))


def find(text: str, reader: User) -> list[Person]:
    """The first few whose name or display name contains the text, the closest first."""
    text = tidy_display_name(text).removeprefix("@")
    if not text:
        return []
    closeness = Case(
        When(username__iexact=text, then=0),
        When(Q(username__istartswith=text) | Q(display_name__istartswith=text), then=1),
        default=2,
    )
    found = _containing(text).exclude(pk__in=blocked_ids(reader.pk) | {reader.pk})
    ties = ties_of(reader.pk)
    closest = found.order_by(closeness, BY_SHOWN_NAME, "pk")[:MOST_FOUND]
    return [Person(user, ties.get(user.pk, Tie.STRANGER)) for user in closest]


def _containing(text: str) -> QuerySet[User]:
    members = User.objects.filter(is_active=True, is_guest=False)
    if text.isascii():
        return members.filter(Q(username__icontains=text) | Q(display_name__icontains=text))
    # SQLite's LIKE ignores case in ASCII alone.
    return members.filter(display_name__iregex=re.escape(text))


def _blocked_by(reader: User) -> list[int]:
    return list(reader.blocks_made.values_list("blocked", flat=True))
