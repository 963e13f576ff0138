"""The loop's job of moving for seats whose time has come: bots, and people who ran out of it."""

import logging
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from queue import SimpleQueue
from typing import NamedTuple

from django.db.models import Min, Q, QuerySet
from django.utils import timezone

from cardgames.common import loop
from cardgames.common.refusals import Refused
from cardgames.matches import downtime, gate, scheduling, thinking, updates
from cardgames.matches.damage import Damaged
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.positions import suspecting
from games.engine.bots import NORMAL

logger = logging.getLogger(__name__)

# A claimed turn falls due again after this long, in case its process died or its bot failed.
CLAIM = timedelta(seconds=10)
DAMAGED_REST = timedelta(minutes=10)
BATCH = 20


class _Thought(NamedTuple):
    seat: Seat
    decision: int
    key: Future[str]


_finished: SimpleQueue[_Thought] = SimpleQueue()


def run() -> datetime | None:
    """Sets due seats thinking, plays the moves that are ready, and says when to return."""
    now = downtime.beat()
    for seat in _unclaimed(now).filter(due_at__lte=now).order_by("due_at")[:BATCH]:
        with _surviving(seat):
            if _claim(seat, now):
                _start(seat)
    while not _finished.empty():
        seat, decision, key = _finished.get()
        with _surviving(seat):
            _submit(seat, decision, key.result())
    next_due: datetime | None = _unclaimed(timezone.now()).aggregate(at=Min("due_at"))["at"]
    return next_due


def _unclaimed(now: datetime) -> QuerySet[Seat]:
    is_free = Q(claimed_until=None) | Q(claimed_until__lte=now)
    return Seat.objects.filter(is_free, due_at__isnull=False, needs_witness=False)


def _claim(seat: Seat, now: datetime) -> bool:
    still_due = _unclaimed(now).filter(pk=seat.pk, due_at=seat.due_at)
    return still_due.update(claimed_until=now + CLAIM) == 1


def _start(seat: Seat) -> None:
    match = Match.objects.get(pk=seat.match_id)
    update = updates.read(match, list(match.seats.all()), seat)
    sight = update.sight
    if not sight.actions:
        return
    if sight.decision.kind == "reaction" and not seat.bot:
        _submit(seat, sight.decision.number, sight.actions[0].key)
        return

    def finish(key: Future[str]) -> None:
        _finished.put(_Thought(seat, sight.decision.number, key))
        loop.wake(scheduling.JOB)

    thinking.think(match.game, seat.bot or NORMAL, sight, update.events).add_done_callback(finish)


def _submit(seat: Seat, decision: int, key: str) -> None:
    cause = Move.Cause.BOT if seat.bot else Move.Cause.TIMEOUT
    # A refusal means that the match moved on meanwhile.
    with suppress(Refused):
        gate.submit(seat.match_id, seat.number, decision, key, cause)


@contextmanager
def _surviving(seat: Seat) -> Iterator[None]:
    """Keeps one bad match from holding up the others."""
    try:
        with suspecting(seat.match_id):
            yield
    except Damaged as damage:
        logger.error("Could not move for %s. %s", seat, damage)
        Seat.objects.filter(pk=seat.pk).update(claimed_until=timezone.now() + DAMAGED_REST)
    except Exception:
        logger.exception("Could not move for %s.", seat)
