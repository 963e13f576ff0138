"""Queries for the matches, tables and tournaments that users share, for conflicts of interest."""

from django.db.models import QuerySet

from cardgames.accounts.models import User
from cardgames.lobby.models import Table
from cardgames.matches.models import Match, Seat
from cardgames.tournaments.models import Entry


def shared_matches(one: User, other: User) -> QuerySet[Match]:
    return Match.objects.filter(seats__user=one).filter(seats__user=other)


def are_playing(one: User, other: User) -> bool:
    return shared_matches(one, other).filter(ended="").exists()


def share_a_table(one: User, other: User) -> bool:
    return Table.objects.still_open().including([one.pk]).including([other.pk]).exists()


def share_a_tournament(one: User, other: User) -> bool:
    """Whether both have entered one that is not over. The withdrawn count: they may return."""
    entered = Entry.objects.filter(user=one, tournament__ended_at=None).values("tournament")
    return Entry.objects.filter(user=other, tournament__in=entered).exists()


def is_playing_people(user: User) -> bool:
    """Whether the user is in a running match with another person."""
    seats = Seat.objects.filter(match__ended="", match__seats__user=user, user__isnull=False)
    return seats.exclude(user=user).exists()
