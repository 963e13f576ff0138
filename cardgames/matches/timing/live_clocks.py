"""Runs a live match's clock only while its players can reach the site.

The clock starts once each player has opened the match. After that a deadline needs a witness: it
fires only when some player's page contacts the server after it has passed. So if the site is cut
off from them all, nobody misses a turn.
"""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.core.cache import cache
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from cardgames.common.optional_writes import optional_write
from cardgames.matches import forfeits
from cardgames.matches.locked_match import lock_damaged_match, lock_match
from cardgames.matches.models import Damaged, Seat
from cardgames.matches.timing import downtime
from cardgames.matches.timing.deadlines import DUE_SEATS_JOB
from cardgames.realtime import loop

logger = logging.getLogger(__name__)

# An open page sends a heartbeat every 8 seconds.
LONGEST_QUIET = timedelta(seconds=15)
ABANDONED_AFTER = timedelta(hours=1)
BATCH = 20

NOT_EVERYONE_CAME = gettext_noop("Not everyone came to it within five minutes.")
ABANDONED = gettext_noop("None of its players was there for an hour.")


def record_activity(
    match_id: str, seat_number: int, *, is_arriving: bool, deadlines: Iterable[datetime | None]
) -> bool:
    """Records a request or heartbeat from a player of a live match. Returns whether it wrote.

    It may start the clock, restart it after a quiet spell, or witness a deadline. The caller passes
    what it last read of the match, so that most calls need no query.
    """
    key, now = f"heard.{match_id}", timezone.now()
    last_heard: datetime | None = cache.get(key)
    was_quiet = last_heard is None or abs(now - last_heard) > LONGEST_QUIET
    has_work = was_quiet or is_arriving or any(due and due <= now for due in deadlines)
    if has_work and not _try_to_update_clocks(match_id, seat_number, was_quiet=was_quiet):
        return False
    # This comes last. If two pages return together after a quiet spell, the second must also see
    # `was_quiet`, or it could witness the old deadline before the first has restarted the clock.
    cache.set(key, now, LONGEST_QUIET.total_seconds() + 1)
    return has_work


def run() -> datetime | None:
    """Background job: cancels live matches that never began, or that all their players left.

    In a tournament, those who never came forfeit instead.
    """
    now = downtime.record_heartbeat()
    match_ids = list(_expired_seats(now).order_by().values_list("match", flat=True)[:BATCH])
    for match_id in set(match_ids):
        try:
            _cancel(match_id, now)
        except Damaged as damage:
            logger.error("Could not cancel match %s. %s", match_id, damage)
            with lock_damaged_match(match_id) as damaged:
                damaged.stop_live_clock()
    return now if len(match_ids) == BATCH else None


def _try_to_update_clocks(match_id: str, seat_number: int, *, was_quiet: bool) -> bool:
    """Returns False if the write was abandoned. The page's next heartbeat retries it."""
    with optional_write():
        _update_clocks(match_id, seat_number, was_quiet=was_quiet)
        return True
    return False


def _update_clocks(match_id: str, seat_number: int, *, was_quiet: bool) -> None:
    # Make up for downtime first, or it would later be added to the new deadlines set here.
    downtime.record_heartbeat()
    with lock_match(match_id) as locked:
        locked.mark_arrived(locked.seats[seat_number])
        deadlines = [seat.deadline for seat in locked.seats if seat.needs_witness]
        is_long_past = any(due and due < locked.now - LONGEST_QUIET for due in deadlines)
        if deadlines and (was_quiet or is_long_past):
            locked.restart_clocks()
        for seat in locked.seats:
            if seat.needs_witness and seat.deadline and seat.deadline <= locked.now:
                seat.needs_witness = False
                loop.wake_after_commit(DUE_SEATS_JOB)


def _expired_seats(now: datetime) -> QuerySet[Seat]:
    is_abandoned = Q(needs_witness=True, due_at__lte=now - ABANDONED_AFTER)
    return Seat.objects.filter(Q(arrive_by__lte=now) | is_abandoned)


def _cancel(match_id: str, now: datetime) -> None:
    with lock_match(match_id) as locked:
        # Check again under the lock: a player may have arrived while this waited for it.
        if not (seat := _expired_seats(now).filter(match=match_id).first()):
            return
        if seat.arrive_by and locked.match.is_in_tournament:
            forfeits.forfeit_absent_seats(locked)
        else:
            locked.cancel(NOT_EVERYONE_CAME if seat.arrive_by else ABANDONED)
