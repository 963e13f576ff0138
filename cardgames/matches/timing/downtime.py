"""Shifts deadlines after server downtime or a jump of the system clock, so nobody loses time."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.module_loading import import_string

from cardgames.matches.models import Heartbeat, Match, Seat, SeatQuerySet
from cardgames.notifications.models import Delivery, Notice

HEARTBEAT_INTERVAL = timedelta(seconds=4)
LONGEST_NORMAL_GAP = 2 * HEARTBEAT_INTERVAL


def record_heartbeat() -> datetime:
    """Records that a server is running, and shifts deadlines if the last heartbeat is far off.

    Returns the time up to which deadlines may fire.
    """
    now = timezone.now()
    last = Heartbeat.objects.get_or_create(pk=1, defaults={"at": now})[0].at
    gap = now - last
    # A little below zero, the gap is only another server's clock running ahead of this one.
    if -LONGEST_NORMAL_GAP <= gap < HEARTBEAT_INTERVAL:
        return now
    with transaction.atomic():
        # Of several servers that find the same gap, the first to update this row shifts the
        # deadlines. The others wait for its commit, match no row, and shift nothing.
        if Heartbeat.objects.filter(at=last).update(at=now) and abs(gap) > LONGEST_NORMAL_GAP:
            # These come first, since their rows come before matches in the order of locks.
            for path in settings.DEADLINE_SHIFTS:
                import_string(path)(gap)
            if gap > LONGEST_NORMAL_GAP:
                _make_up_for_downtime(gap)
            else:
                _follow_clock_set_back(gap, now)
    return now


def _make_up_for_downtime(gap: timedelta) -> None:
    """Adds the gap to people's deadlines. A clock that was set forward looks like downtime."""
    _shift(_timed_seats().played_by_people().filter(is_overdue=False), gap)
    # Bots that are finishing a match have not stalled merely because no server was running.
    finishing = Match.objects.filter(ended="", is_left_to_bots=True)
    finishing.update(moved_at=timezone.now())
    _shift_silence_told_at(gap)


def _follow_clock_set_back(gap: timedelta, now: datetime) -> None:
    """Moves due times back with the system clock, so that each wait keeps its length."""
    # A move made since the jump set its times by the new clock. A vacation keeps its end date.
    is_right = Q(match__moved_at__range=(now - LONGEST_NORMAL_GAP, now)) | Q(
        user__away_until__gt=now - gap
    )
    _shift(_timed_seats().exclude(is_right), gap)
    _shift_silence_told_at(gap)
    Seat.objects.filter(due_at__isnull=False, claimed_until__gt=now).update(claimed_until=now)
    Match.objects.filter(ended="", moved_at__gt=now).update(moved_at=F("moved_at") + gap)
    for model in (Notice, Delivery):
        model.objects.filter(due_at__gt=now).update(due_at=F("due_at") + gap)


def _timed_seats() -> SeatQuerySet:
    return Seat.objects.filter(Q(to_move=True) | Q(arrive_by__isnull=False))


def _shift(seats: SeatQuerySet, by: timedelta) -> None:
    times = ("due_at", "remind_at", "arrive_by", "patience_ends_at")
    seats.update(**{name: F(name) + by for name in times})


def _shift_silence_told_at(by: timedelta) -> None:
    """Keeps it in step with the deadlines, or notices of a long silence would be sent again."""
    told = Match.objects.filter(ended="", silence_told_at__isnull=False)
    told.update(silence_told_at=F("silence_told_at") + by)
