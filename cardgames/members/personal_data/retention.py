"""A background job that deletes idle guests and expired sessions, and unseats closed accounts."""

import logging
from datetime import datetime, timedelta

from django.contrib.admin.models import LogEntry
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from cardgames.accounts import rate_limits
from cardgames.accounts.models import Friendship, User
from cardgames.accounts.sanctions import FOREVER
from cardgames.chat.models import Room
from cardgames.clubs.models import Club, Membership
from cardgames.common.locking import lock
from cardgames.decks.models import Deck
from cardgames.lobby.models import Invitation, Table, TableSeat
from cardgames.matches.models import Match, Move, Seat
from cardgames.members.personal_data import deletion
from cardgames.realtime.periodic import periodic_job
from cardgames.realtime.sockets import close_sockets
from cardgames.tournaments.models import Entry, Ruling, Tournament

logger = logging.getLogger(__name__)

IDLE_GUEST_DAYS = 30
BATCH = 10


@periodic_job(every=timedelta(hours=1))
def run() -> bool:
    SessionStore.clear_expired()
    rate_limits.clear_expired()
    for user in _inactive_but_seated():
        deletion.close_account(user)
    # Flag guests who have played, so that later runs skip them and do not slow as the site ages.
    _old_guests().filter(_has_played()).update(is_kept_guest=True)
    deleted = [_try_to_delete(pk) for pk in _idle().values_list("pk", flat=True)[:BATCH]]
    return len(deleted) == BATCH and any(deleted)


def _inactive_but_seated() -> QuerySet[User]:
    """Finds accounts deactivated directly in the database, not by `deletion.close_account`."""
    running = Match.objects.filter(ended="").values("pk")
    open_tables = Table.objects.still_open().values("pk")
    places = (
        Seat.objects.filter(match__in=running, has_resigned=False),
        TableSeat.objects.filter(table__in=open_tables),
        Invitation.objects.filter(table__in=open_tables),
        _organisers_to_replace(),
    )
    seated = (Q(pk__in=rows.values("user")) for rows in places)
    return User.objects.filter(Q(*seated, _connector=Q.OR), is_active=False)


def _organisers_to_replace() -> QuerySet[Membership]:
    """Finds those of clubs in which a member can act, but no organiser can."""
    able = Membership.objects.filter(club=OuterRef("club"), user__is_active=True)
    able = able.exclude(user__banned_until=FOREVER)
    has_none = ~Exists(able.filter(is_organiser=True))
    clubs = Club.objects.filter(closed_at=None)
    return Membership.objects.filter(Exists(able), has_none, club__in=clubs, is_organiser=True)


def _idle_cutoff() -> datetime:
    return timezone.now() - timedelta(days=IDLE_GUEST_DAYS)


def _old_guests() -> QuerySet[User]:
    return User.objects.filter(is_guest=True, is_kept_guest=False, date_joined__lte=_idle_cutoff())


def _has_played() -> Q:
    """Matches a guest who has made a move, has met another person, or has a part in standings."""
    guest = OuterRef("pk")
    moves = Move.objects.filter(match__seats__user=guest, cause=Move.Cause.PERSON)
    people = Seat.objects.filter(match__seats__user=guest, user__isnull=False)
    seeded = Entry.objects.filter(user=guest, seed__isnull=False)
    return Q(Exists(moves)) | Q(Exists(people.exclude(user=guest))) | Q(Exists(seeded))


def _idle() -> QuerySet[User]:
    """Finds guests who joined long ago, and have nothing that they or anyone else would miss."""
    guests = _old_guests().filter(~_has_played(), is_staff=False)
    guest = OuterRef("pk")
    reasons_to_keep = (
        Seat.objects.filter(user=guest, match__started_at__gt=_idle_cutoff()),
        TableSeat.objects.filter(user=guest, table__status=Table.Status.OPEN),
        Invitation.objects.filter(user=guest),
        Deck.objects.filter(owner=guest),
        Membership.objects.filter(user=guest),
        Entry.objects.filter(user=guest, tournament__ended_at=None),
        # A guest runs a club's tournaments if it has no other member left to take it over.
        Ruling.objects.filter(made_by=guest),
        Tournament.objects.filter(organiser=guest),
        LogEntry.objects.filter(user=guest),
        Friendship.objects.accepted().filter(Q(asker=guest) | Q(asked=guest)),
    )
    return guests.exclude(last_login__gt=_idle_cutoff()).filter(
        *(~Exists(rows) for rows in reasons_to_keep)
    )


def _try_to_delete(guest_id: int) -> bool:
    """Deletes a guest who is still idle once locked. Returns `False` after an error."""
    try:
        with transaction.atomic():
            lock(
                User.objects.with_ids(guest_id),
                Table.objects.filter(host=guest_id),
                Match.objects.filter(pk__in=Seat.objects.filter(user=guest_id).values("match")),
            )
            if guest := _idle().filter(pk=guest_id).first():
                _delete_guest(guest)
    except Exception:
        logger.exception("Could not clear guest %s away.", guest_id)
        return False
    return True


def _delete_guest(guest: User) -> None:
    """Deletes the guest, after the rows that protect theirs from deletion.

    Those can only be cancelled tables, untouched matches against bots, and entries to tournaments
    that ended without them.
    """
    Entry.objects.filter(user=guest).delete()
    tables = Table.objects.filter(host=guest)
    room_ids = list(tables.values_list("room", flat=True))
    TableSeat.objects.filter(user=guest).delete()
    tables.delete()
    Room.objects.filter(pk__in=room_ids).delete()
    Match.objects.filter(seats__user=guest).delete()
    close_sockets(guest.pk)
    guest.delete()
