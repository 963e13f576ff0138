"""Background job: takes one step of one tournament at a time, so that other jobs get their turn."""

import logging
import time
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from cardgames.matches.models import Match
from cardgames.matches.timing import downtime
from cardgames.tournaments.locked_tournament import Changed
from cardgames.tournaments.models import Entry, Pairing, Tournament
from cardgames.tournaments.running import (
    deadlines,
    dealing,
    ending,
    recording,
    rounds,
    starting,
    withdrawals,
)
from cardgames.tournaments.running.pairing import Pairer

logger = logging.getLogger(__name__)

Step = Callable[[Tournament], bool]

RETRY_AFTER_ERROR = timedelta(seconds=30)
# Bans, deletions and clubs do not call on tournaments, so the job looks for their effects.
LOOK_FOR_DEPARTURES_EVERY = timedelta(seconds=10)


class Runner:
    """Goes round the tournaments that have work. Only the loop's thread uses it.

    It holds nothing that a restart would miss, and claims nothing: see `lock_if_unchanged`.
    """

    def __init__(self) -> None:
        self._pairer = Pairer()
        self._queue: deque[str] = deque()
        self._has_worked = False
        self._failed_at: dict[str, datetime] = {}
        self._looked_for_departures_at = datetime.min.replace(tzinfo=UTC)

    def run(self) -> datetime | None:
        if not self._queue:
            self._queue, self._has_worked = deque(self._due()), False
        if not self._queue:
            return None
        # Downtime is added to deadlines before any of them is looked at.
        downtime.record_heartbeat()
        began = time.monotonic()
        self._has_worked |= self._try_to_advance(self._queue.popleft())
        # Resting for as long as it worked leaves SQLite's write lock free at least half the time.
        rest = timedelta(seconds=time.monotonic() - began)
        return timezone.now() + rest if self._queue or self._has_worked else None

    def _due(self) -> list[str]:
        """The tournaments whose time has come, or that have a new result. It is one query."""
        now, tournaments = timezone.now(), Tournament.objects.order_by()
        ended = Pairing.objects.filter(match__in=Match.objects.with_new_result().values("pk"))
        others: list[QuerySet[Any, Any]] = [ended.order_by().values_list("round__tournament")]
        if abs(now - self._looked_for_departures_at) >= LOOK_FOR_DEPARTURES_EVERY:
            self._looked_for_departures_at = now
            unfinished = tournaments.unfinished()
            departed = Entry.objects.filter(tournament__in=unfinished).departed()
            others += [
                departed.order_by().values_list("tournament"),
                unfinished.filter(club__closed_at__isnull=False).values_list("pk"),
            ]
        due = tournaments.filter(due_at__lte=now).values_list("pk").union(*others)
        self._failed_at = {
            pk: at for pk, at in self._failed_at.items() if abs(now - at) < RETRY_AFTER_ERROR
        }
        return [pk for (pk,) in due if pk not in self._failed_at]

    def _try_to_advance(self, tournament_id: str) -> bool:
        """Logs a failure instead of raising it, so that one tournament holds up no other."""
        try:
            return self._advance(Tournament.objects.defer("schedule").get(pk=tournament_id))
        except Changed:
            return True
        except Exception:
            logger.exception("Could not advance tournament %s.", tournament_id)
            self._failed_at[tournament_id] = timezone.now()
            return False

    def _advance(self, tournament: Tournament) -> bool:
        if any(step(tournament) for step in self._steps(tournament)):
            return True
        # If someone changed it meanwhile, this matches no row, and it stays due.
        as_read = Tournament.objects.filter(pk=tournament.pk, revision=tournament.revision)
        if (due_at := _next_due(tournament)) != tournament.due_at:
            as_read.update(due_at=due_at)
        return False

    def _steps(self, tournament: Tournament) -> list[Step]:
        """The first that has work is taken, so each may assume that those before it have none."""
        tidying = [withdrawals.resign_forfeited, recording.record_results]
        if tournament.is_over:
            return [*tidying, ending.call_off_matches]
        checks = [ending.cancel_if_unplayable, withdrawals.withdraw_departed]
        if tournament.status == Tournament.Status.OPEN:
            return [*checks, starting.call_check_in, starting.start_or_give_up]
        return [
            *checks,
            *tidying,
            deadlines.keep_deadline,
            partial(rounds.make_round, pairer=self._pairer),
            dealing.deal_matches,
            rounds.close_round,
        ]


def _next_due(tournament: Tournament) -> datetime | None:
    if tournament.is_over:
        return None
    is_open = tournament.status == Tournament.Status.OPEN
    return starting.next_due(tournament) if is_open else deadlines.next_due(tournament)


_runner = Runner()


def run() -> datetime | None:
    """Takes a step, and returns when to take the next, or `None` if there is none to take."""
    return _runner.run()
