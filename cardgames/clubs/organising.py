"""What a club's organisers may do to it, and what staff may."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.models import User
from cardgames.clubs import roll, webhooks
from cardgames.clubs.models import Club
from cardgames.clubs.names import clean_name
from cardgames.clubs.notices import REMOVED, club_subject
from cardgames.clubs.queries import is_organiser
from cardgames.common.ids import new_id, new_token
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.notifications.notify import notify
from cardgames.realtime import nudges

MAX_RENAMES_PER_HOUR = 10


@contextmanager
def lock_as_organiser(club_id: str, organiser: User, other_id: int | None = None) -> Iterator[Club]:
    """Yields the club, locked in a transaction with the organiser and whoever they act on.

    If two organisers remove each other at once, the second waits here and is then refused.
    """
    with transaction.atomic():
        lock(User.objects.with_ids(organiser.pk, other_id), Club.objects.filter(pk=club_id))
        if not is_organiser(club_id, organiser.pk):
            raise Refused(_("Only the club’s organisers can do that."))
        yield Club.objects.get(pk=club_id)


def rename(club_id: str, organiser: User, name: str) -> None:
    with lock_as_organiser(club_id, organiser) as club:
        name = clean_name(name, User.objects.get(pk=organiser.pk))
        if name == club.name:
            return
        if not rate_limits.take(
            organiser, "rename_club", limit=MAX_RENAMES_PER_HOUR, seconds=rate_limits.HOUR
        ):
            message = ngettext(
                "You can rename a club %(limit)d time in an hour. Try again later.",
                "You can rename clubs %(limit)d times in an hour. Try again later.",
                MAX_RENAMES_PER_HOUR,
            )
            raise Refused(message % {"limit": MAX_RENAMES_PER_HOUR})
        _set_name(club, name, organiser)


def replace_link(club_id: str, organiser: User) -> None:
    """Gives the club a new join link, which revokes the old one."""
    with lock_as_organiser(club_id, organiser) as club:
        _replace_link(club)


def remove_member(club_id: str, organiser: User, user_id: int) -> None:
    """Removes someone and tells them. It replaces the link, or they could return as a guest."""
    with lock_as_organiser(club_id, organiser, user_id) as club:
        if user_id == organiser.pk:
            raise Refused(_("You cannot remove yourself. Leave the club instead."))
        if club.memberships.filter(user=user_id).exists():
            roll.drop(club, user_id)
            _replace_link(club)
            notify(REMOVED, user_id, club_subject(club))
            webhooks.turn_off_if_added_by(club.pk, user_id)


def make_organiser(club_id: str, organiser: User, user_id: int) -> None:
    with lock_as_organiser(club_id, organiser, user_id) as club:
        member = club.memberships.select_related("user").filter(user=user_id).first()
        if member is None:
            raise Refused(_("That player is no longer in the club."))
        if member.is_organiser:
            return
        if member.user.is_guest:
            raise Refused(_("A guest cannot be an organiser. Ask them to add a password."))
        if member.user.is_banned or not member.user.is_active:
            raise Refused(_("%(name)s cannot be made an organiser.") % {"name": member.user})
        roll.promote(member)


def step_down(club_id: str, organiser: User) -> None:
    """Makes an organiser an ordinary member, if there is another who can act."""
    with lock_as_organiser(club_id, organiser) as club:
        if not roll.able_members(club).filter(is_organiser=True).exclude(user=organiser).exists():
            raise Refused(_("You are the only organiser. Hand the club on to someone first."))
        roll.demote(club, organiser.pk)


@transaction.atomic
def hand_on(club_id: str, organiser: User, user_id: int) -> None:
    """Makes a member an organiser in this one's place."""
    make_organiser(club_id, organiser, user_id)
    step_down(club_id, organiser)


def close(club_id: str, organiser: User) -> None:
    with lock_as_organiser(club_id, organiser) as club:
        roll.close(club, by=organiser.pk)


@transaction.atomic
def reset_name(club_id: str) -> None:
    """Gives the club a neutral name, for which nobody answers."""
    _set_name(_lock(club_id), f"club-{new_id()[:8]}", None)


@transaction.atomic
def restore_name(club_id: str, name: str, named_by: User) -> None:
    """Undoes `reset_name`, unless an organiser has chosen another name since."""
    club = _lock(club_id)
    if club.named_by_id is None:
        _set_name(club, name, named_by)


@transaction.atomic
def close_as_staff(club_id: str) -> None:
    """Closes the club, unless it is closed already."""
    club = _lock(club_id)
    if club.closed_at is None:
        roll.close(club)


def _lock(club_id: str) -> Club:
    lock(Club.objects.filter(pk=club_id))
    return Club.objects.get(pk=club_id)


def _set_name(club: Club, name: str, author: User | None) -> None:
    club.name, club.named_by, club.renamed_at = name, author, timezone.now()
    club.save(update_fields=["name", "named_by", "renamed_at"])
    nudges.nudge(club.topic)


def _replace_link(club: Club) -> None:
    club.token = new_token()
    club.save(update_fields=["token"])
    nudges.nudge(club.topic)
