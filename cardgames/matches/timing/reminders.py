"""Background job: reminds people whose time is running out."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from cardgames.common.locking import lock
from cardgames.matches.models import Match, Seat
from cardgames.matches.notices.kinds import DEADLINE
from cardgames.notifications.notify import notify

BATCH = 20


def run() -> datetime | None:
    now = timezone.now()
    due = Seat.objects.filter(remind_at__lte=now)
    seats = list(due.order_by("remind_at").values_list("pk", "user", "match")[:BATCH])
    for seat_id, user_id, match_id in seats:
        with transaction.atomic():
            lock(Match.objects.filter(pk=match_id))
            # Whoever locks the match first clears `remind_at`: this server, another, or a move.
            # The others then match no row, and send nothing.
            if due.filter(pk=seat_id).update(remind_at=None) and user_id:
                notify(DEADLINE, user_id, match_id)
    return now if len(seats) == BATCH else None
