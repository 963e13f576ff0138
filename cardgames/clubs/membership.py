"""Founds, joins and leaves clubs, within the limits on each."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.models import User
from cardgames.chat.models import Room
from cardgames.clubs import roll
from cardgames.clubs.models import Club
from cardgames.clubs.names import clean_name
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused

MAX_CLUBS_EACH = 20
MAX_MEMBERS = 300
MAX_FOUNDED_PER_DAY = 5
MAX_JOINED_PER_HOUR = 30


@transaction.atomic
def found(user: User, name: str) -> Club:
    """Creates a club and its chat room, with this person as its organiser."""
    user = User.objects.lock(user.pk)
    if user.is_guest:
        raise Refused(_("Guests cannot start a club. Add a password first."))
    _check_may_belong(user)
    club = Club(name=clean_name(name, user), named_by=user)
    _check_founding_rate(user)
    club.room = Room.objects.create(page=club.get_absolute_url(), is_group=True)
    club.save(force_insert=True)
    roll.add(club, user.pk, is_organiser=True)
    return club


@transaction.atomic
def join(token: str, user: User) -> Club:
    """Adds the holder of a link to its club. It is idempotent."""
    # Whoever waits here for an organiser's lock may then find the link replaced, or the club full.
    linked = Club.objects.linked_by(token)
    lock(User.objects.with_ids(user.pk), linked)
    if (club := linked.first()) is None:
        raise Refused(_("This link no longer works. Ask one of the club’s organisers for another."))
    if club.memberships.filter(user=user).exists():
        return club
    _check_may_belong(User.objects.get(pk=user.pk))
    _check_has_room(club)
    _check_joining_rate(user)
    roll.add(club, user.pk)
    roll.keep_an_organiser(club)
    return club


@transaction.atomic
def leave(club_id: str, user: User) -> None:
    """Takes the person out of the club, if they are in it."""
    lock(User.objects.with_ids(user.pk), Club.objects.filter(pk=club_id))
    if club := Club.objects.of(user.pk).filter(pk=club_id).first():
        roll.drop(club, user.pk)


@transaction.atomic
def leave_all(user: User) -> None:
    for club in _lock_clubs_of(user):
        roll.drop(club, user.pk)


@transaction.atomic
def replace_organiser(user: User) -> None:
    """Hands on each club of which this person is the last organiser who can act.

    They stay a member. A club with nobody to take it over stays theirs.
    """
    for club in _lock_clubs_of(user):
        if roll.keep_an_organiser(club, other_than=user.pk):
            roll.demote(club, user.pk)


def _lock_clubs_of(user: User) -> list[Club]:
    theirs = Club.objects.of_any([user.pk])
    lock(User.objects.with_ids(user.pk), theirs)
    return list(theirs)


def _check_may_belong(user: User) -> None:
    """Takes a user who was read under their lock, since a ban may have come during the request."""
    if not user.is_active or user.is_banned:
        raise Refused(_("This account is closed or banned, so it cannot be in a new club."))
    if user.memberships.count() >= MAX_CLUBS_EACH:
        message = ngettext(
            "You are in %(limit)d club, which is the limit. Leave it first.",
            "You are in %(limit)d clubs, which is the limit. Leave one first.",
            MAX_CLUBS_EACH,
        )
        raise Refused(message % {"limit": MAX_CLUBS_EACH})


def _check_has_room(club: Club) -> None:
    if club.memberships.count() >= MAX_MEMBERS:
        message = ngettext(
            "This club has %(limit)d member, which is the limit.",
            "This club has %(limit)d members, which is the limit.",
            MAX_MEMBERS,
        )
        raise Refused(message % {"limit": MAX_MEMBERS})


def _check_founding_rate(user: User) -> None:
    if not rate_limits.take(user, "found_club", limit=MAX_FOUNDED_PER_DAY, seconds=rate_limits.DAY):
        message = ngettext(
            "You can start %(limit)d club in a day. Try again tomorrow.",
            "You can start %(limit)d clubs in a day. Try again tomorrow.",
            MAX_FOUNDED_PER_DAY,
        )
        raise Refused(message % {"limit": MAX_FOUNDED_PER_DAY})


def _check_joining_rate(user: User) -> None:
    if not rate_limits.take(user, "join_club", limit=MAX_JOINED_PER_HOUR, seconds=rate_limits.HOUR):
        message = ngettext(
            "You can join %(limit)d club in an hour. Try again later.",
            "You can join %(limit)d clubs in an hour. Try again later.",
            MAX_JOINED_PER_HOUR,
        )
        raise Refused(message % {"limit": MAX_JOINED_PER_HOUR})
