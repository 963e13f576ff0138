"""Queries for whether two users share a match or a table, used to find conflicts of interest."""

from django.db.models import QuerySet

from cardgames.accounts.models import User
from cardgames.lobby.models import Table
from cardgames.matches.models import Match, Seat


def shared_matches(one: User, other: User) -> QuerySet[Match]:
    return Match.objects.filter(seats__user=one).filter(seats__user=other)


def are_playing(one: User, other: User) -> bool:
    return shared_matches(one, other).filter(ended="").exists()


def share_a_table(one: User, other: User) -> bool:
    return Table.objects.still_open().including([one.pk]).including([other.pk]).exists()


def is_playing_people(user: User) -> bool:
    """Whether the user is in a running match with another person."""
    seats = Seat.objects.filter(match__ended="", match__seats__user=user, user__isnull=False)
    return seats.exclude(user=user).exists()
