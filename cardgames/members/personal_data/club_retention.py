"""A background job that clears away closed clubs, and tournaments that never began."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from cardgames.chat.models import FormerMember, Line
from cardgames.clubs.models import Club
from cardgames.common.locking import skip_locked
from cardgames.realtime.periodic import periodic_job
from cardgames.tournaments.models import Round, Tournament

KEPT_DAYS = 30
"""Long enough for the last lines of a chat to be reported, and the report to be decided."""
BATCH = 10
LINES_AT_ONCE = 500


@periodic_job(every=timedelta(hours=1))
@transaction.atomic
def run() -> bool:
    """Does a batch of the first step that has work, since each clears the way for the next."""
    cutoff = timezone.now() - timedelta(days=KEPT_DAYS)
    return _delete_unplayed_tournaments(cutoff) or _delete_chat(cutoff) or _delete_clubs(cutoff)


def _delete_unplayed_tournaments(cutoff: datetime) -> bool:
    cancelled = Tournament.objects.filter(status=Tournament.Status.CANCELLED, ended_at__lte=cutoff)
    unplayed = cancelled.filter(~Exists(Round.objects.filter(tournament=OuterRef("pk"))))
    batch = list(skip_locked(unplayed).values_list("pk", flat=True)[:BATCH])
    return bool(Tournament.objects.filter(pk__in=batch).delete()[0])


def _delete_chat(cutoff: datetime) -> bool:
    """Deletes closed clubs' chat. Reports and sanctions keep their copies of lines."""
    rooms = Club.objects.filter(closed_at__lte=cutoff).values("room")
    FormerMember.objects.filter(room__in=rooms).delete()
    batch = list(Line.objects.filter(room__in=rooms).values_list("pk", flat=True)[:LINES_AT_ONCE])
    return bool(Line.objects.filter(pk__in=batch).delete()[0])


def _delete_clubs(cutoff: datetime) -> bool:
    """Deletes closed clubs, but for those whose tournaments are part of their players' history."""
    held = Tournament.objects.filter(club=OuterRef("pk"))
    unwanted = Club.objects.filter(~Exists(held), closed_at__lte=cutoff)
    batch = list(skip_locked(unwanted)[:BATCH])
    for club in batch:
        room = club.room
        club.tables.update(club=None)
        club.delete()
        room.delete()
    return bool(batch)
