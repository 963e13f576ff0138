"""Gives people back the time during which no server was running."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from cardgames.matches.models import Heartbeat, Seat

BEAT = timedelta(seconds=4)
GAP = 2 * BEAT


def beat() -> datetime:
    """Notes that a server is running. Returns the time up to which deadlines may fire."""
    now = timezone.now()
    last = Heartbeat.objects.get_or_create(pk=1, defaults={"at": now})[0].at
    if now - last >= BEAT:
        with transaction.atomic():
            # Of several servers that find the same gap, only one changes this row.
            if Heartbeat.objects.filter(at=last).update(at=now) and now - last > GAP:
                _postpone_deadlines(now - last)
    return now


def _postpone_deadlines(gap: timedelta) -> None:
    waiting = Seat.objects.filter(due_at__isnull=False, bot="", is_overdue=False)
    waiting.update(due_at=F("due_at") + gap, remind_at=F("remind_at") + gap)
