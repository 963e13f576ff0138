"""Background job: warns a silent player, and a day later tells the others that they may act."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from cardgames.matches import updates
from cardgames.matches.models import Match, Seat
from cardgames.matches.notices.kinds import DEADLINE, LONG_WAIT
from cardgames.matches.timing.clocks import Clock
from cardgames.matches.timing.silence import WARNING, patience_ends
from cardgames.notifications.notify import draft, queue
from cardgames.realtime.periodic import periodic_job

BATCH = 20


@periodic_job(every=timedelta(minutes=1))
def run() -> bool:
    now = timezone.now()
    matches = list(_matches_to_notify(now)[:BATCH])
    for match in matches:
        _notify(match, now)
    return len(matches) == BATCH


def _matches_to_notify(now: datetime) -> QuerySet[Match]:
    """Matches in which a person waits, and the warning or the final notice is due and unsent."""
    people = Seat.objects.played_by_people().filter(match=OuterRef("pk"))
    awaited = people.filter(patience_ends_at__isnull=False)
    latest = Subquery(awaited.order_by("-patience_ends_at").values("patience_ends_at")[:1])
    stages = Q()
    for ahead in (WARNING, timedelta()):
        is_unsent = Q(silence_told_at=None) | Q(silence_told_at__lt=F("ends") - ahead)
        stages |= Q(ends__lte=now + ahead) & is_unsent
    unclocked = Match.objects.without_secrets().filter(ended="", clock=Clock.NONE)
    on_vacation = awaited.filter(user__away_until__gt=now)
    waiting = unclocked.filter(Exists(people.filter(to_move=False)), ~Exists(on_vacation))
    return waiting.alias(ends=latest).filter(stages)


@transaction.atomic
def _notify(match: Match, now: datetime) -> None:
    told_at = match.silence_told_at
    # This update claims the match. If another server or a move changed its row first, it matches
    # nothing, and no notice is sent.
    as_found = Match.objects.filter(pk=match.pk, last_move=match.last_move, silence_told_at=told_at)
    if not as_found.update(silence_told_at=now):
        return
    seats = list(match.seats.played_by_people().select_related("user"))
    if (ends := patience_ends(seats)) is None:
        return
    if told_at is None or told_at < ends - WARNING:
        queue([draft(DEADLINE, s.user_id, match.pk) for s in seats if s.user_id and s.to_move])
    if ends <= now:
        queue([draft(LONG_WAIT, s.user_id, match.pk) for s in seats if s.user_id and not s.to_move])
        updates.announce_change(match.pk)
