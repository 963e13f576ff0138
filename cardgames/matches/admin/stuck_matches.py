"""Finds running matches that will not go on by themselves."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from cardgames.matches.models import Match, Seat

LONG_OVERDUE = timedelta(minutes=5)


def stuck_matches() -> QuerySet[Match]:
    """Matches that wait for no seat, for a bot with no due time, or for a long overdue move."""
    awaited = Seat.objects.filter(match=OuterRef("pk"), to_move=True)
    is_late = Q(due_at__lt=timezone.now() - LONG_OVERDUE, needs_witness=False)
    unscheduled_bots = awaited.played_by_bots().filter(due_at=None)
    running = Match.objects.without_secrets().filter(ended="")
    return running.filter(~Exists(awaited) | Exists(awaited.filter(is_late) | unscheduled_bots))
