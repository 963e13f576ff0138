"""A live clock runs only in front of the players.

It starts once each of them has been seen at the match. After that a deadline needs a witness: it
counts only when some player's page is heard after it. So if the site is cut off from them all,
nobody misses a turn.
"""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.core.cache import cache
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from cardgames.common.optional_writes import optional_write
from cardgames.matches.locked_match import lock_damaged_match, lock_match
from cardgames.matches.models import Damaged, Seat
from cardgames.matches.timing import downtime
from cardgames.matches.timing.deadlines import DUE_SEATS_JOB
from cardgames.realtime import loop

logger = logging.getLogger(__name__)

# An open page is heard every 8 seconds.
LONGEST_QUIET = timedelta(seconds=15)
ABANDONED_AFTER = timedelta(hours=1)
BATCH = 20

NOT_EVERYONE_CAME = gettext_noop("Not everyone came to it within five minutes.")
ABANDONED = gettext_noop("None of its players was there for an hour.")


def hear(
    match_id: str, seat_number: int, *, is_arriving: bool, deadlines: Iterable[datetime | None]
) -> bool:
    """Notes a sign of life from a player of a running live match. Says if the match changed.

    The caller gives what it last read of the match, so that most calls need no query.
    """
    key, now = f"heard.{match_id}", timezone.now()
    last_heard: datetime | None = cache.get(key)
    was_quiet = last_heard is None or abs(now - last_heard) > LONGEST_QUIET
    has_work = was_quiet or is_arriving or any(due and due <= now for due in deadlines)
    if has_work and not _try_to_update_clocks(match_id, seat_number, was_quiet=was_quiet):
        return False
    # This comes last. Of two pages that return together, the second must not be a witness first.
    cache.set(key, now, LONGEST_QUIET.total_seconds() + 1)
    return has_work


def run() -> datetime | None:
    """The loop's job: cancels the live matches that never began, and those never resumed."""
    now = downtime.beat()
    match_ids = list(_given_up(now).order_by().values_list("match", flat=True)[:BATCH])
    for match_id in set(match_ids):
        try:
            _cancel(match_id, now)
        except Damaged as damage:
            logger.error("Could not cancel match %s. %s", match_id, damage)
            with lock_damaged_match(match_id) as damaged:
                damaged.stop_live_clock()
    return now if len(match_ids) == BATCH else None


def _try_to_update_clocks(match_id: str, seat_number: int, *, was_quiet: bool) -> bool:
    """The page is drawn either way, and its next heartbeat tries again."""
    with optional_write():
        _update_clocks(match_id, seat_number, was_quiet=was_quiet)
        return True
    return False


def _update_clocks(match_id: str, seat_number: int, *, was_quiet: bool) -> None:
    # Downtime is given back first, or it would be added to the time that is given here.
    downtime.beat()
    with lock_match(match_id) as locked:
        locked.stop_expecting(locked.seats[seat_number])
        deadlines = [seat.deadline for seat in locked.seats if seat.needs_witness]
        is_long_past = any(due and due < locked.now - LONGEST_QUIET for due in deadlines)
        if deadlines and (was_quiet or is_long_past):
            locked.restart_clocks()
        for seat in locked.seats:
            if seat.needs_witness and seat.deadline and seat.deadline <= locked.now:
                seat.needs_witness = False
                loop.wake_after_commit(DUE_SEATS_JOB)


def _given_up(now: datetime) -> QuerySet[Seat]:
    is_abandoned = Q(needs_witness=True, due_at__lte=now - ABANDONED_AFTER)
    return Seat.objects.filter(Q(arrive_by__lte=now) | is_abandoned)


def _cancel(match_id: str, now: datetime) -> None:
    with lock_match(match_id) as locked:
        # A player may have come while this waited for the lock.
        if seat := _given_up(now).filter(match=match_id).first():
            locked.cancel(NOT_EVERYONE_CAME if seat.arrive_by else ABANDONED)
