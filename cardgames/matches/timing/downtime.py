"""Keeps people's time whole when no server was running, or when the machine's clock jumps."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from cardgames.matches.models import Heartbeat, Match, Seat, SeatQuerySet
from cardgames.notifications.models import Delivery, Notice

BEAT = timedelta(seconds=4)
GAP = 2 * BEAT


def beat() -> datetime:
    """Notes that a server is running. Returns the time up to which deadlines may fire."""
    now = timezone.now()
    last = Heartbeat.objects.get_or_create(pk=1, defaults={"at": now})[0].at
    gap = now - last
    # A little below zero, the gap is only another server's clock running ahead of this one.
    if -GAP <= gap < BEAT:
        return now
    with transaction.atomic():
        # Of several servers that find the same gap, only one changes this row.
        if Heartbeat.objects.filter(at=last).update(at=now):
            if gap > GAP:
                _give_time_back(gap)
            elif gap < -GAP:
                _follow_clock_back(gap, now)
    return now


def _give_time_back(gap: timedelta) -> None:
    """For downtime, and for a clock that was set forward, which looks the same."""
    _shift(_timed_seats().played_by_people().filter(is_overdue=False), gap)
    _shift_silence_notes(gap)


def _follow_clock_back(gap: timedelta, now: datetime) -> None:
    """Everything that was due by the old clock is due after the same wait by the new one."""
    # A move made since the jump set its times by the new clock. A vacation keeps its end date.
    is_right = Q(match__moved_at__range=(now - GAP, now)) | Q(user__away_until__gt=now - gap)
    _shift(_timed_seats().exclude(is_right), gap)
    _shift_silence_notes(gap)
    Seat.objects.filter(due_at__isnull=False, claimed_until__gt=now).update(claimed_until=now)
    Match.objects.filter(ended="", moved_at__gt=now).update(moved_at=F("moved_at") + gap)
    for model in (Notice, Delivery):
        model.objects.filter(due_at__gt=now).update(due_at=F("due_at") + gap)


def _timed_seats() -> SeatQuerySet:
    return Seat.objects.filter(Q(to_move=True) | Q(arrive_by__isnull=False))


def _shift(seats: SeatQuerySet, by: timedelta) -> None:
    times = ("due_at", "remind_at", "arrive_by", "patience_ends_at")
    seats.update(**{name: F(name) + by for name in times})


def _shift_silence_notes(by: timedelta) -> None:
    """Or people who were told of a long silence would be told again."""
    told = Match.objects.filter(ended="", silence_told_at__isnull=False)
    told.update(silence_told_at=F("silence_told_at") + by)
