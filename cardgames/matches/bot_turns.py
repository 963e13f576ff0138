"""The loop's job of moving for the seats whose time has come."""

import logging
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from queue import SimpleQueue
from typing import NamedTuple

from django.db.models import Min
from django.utils import timezone

from cardgames.common import loop
from cardgames.common.refusals import Refused
from cardgames.matches import gate, thinking, updates
from cardgames.matches.models import Match, Move, Seat

logger = logging.getLogger(__name__)

# A claimed turn falls due again after this long, in case its process died or its bot failed.
CLAIM = timedelta(seconds=10)
BATCH = 20


class _Thought(NamedTuple):
    seat: Seat
    decision: int
    key: Future[str]


_finished: SimpleQueue[_Thought] = SimpleQueue()


def start_due() -> datetime | None:
    """Sets due bots thinking, plays the moves of those that are ready, and says when to return."""
    for seat in Seat.objects.filter(due_at__lte=timezone.now()).order_by("due_at")[:BATCH]:
        with _surviving(seat):
            if _claim(seat):
                _start_thinking(seat)
    while not _finished.empty():
        seat, decision, key = _finished.get()
        # A refusal means that the match moved on while the bot thought.
        with _surviving(seat), suppress(Refused):
            gate.submit(seat.match_id, seat.number, decision, key.result(), Move.Cause.BOT)
    next_due: datetime | None = Seat.objects.filter(due_at__isnull=False).aggregate(
        at=Min("due_at")
    )["at"]
    return next_due


def _claim(seat: Seat) -> bool:
    unclaimed = Seat.objects.filter(pk=seat.pk, due_at=seat.due_at)
    return unclaimed.update(due_at=timezone.now() + CLAIM) == 1


def _start_thinking(seat: Seat) -> None:
    match = Match.objects.get(pk=seat.match_id)
    update = updates.read(match, seat)
    if not update.sight.actions:
        return

    def finish(key: Future[str]) -> None:
        _finished.put(_Thought(seat, update.sight.decision.number, key))
        loop.wake()

    events = [event for entry in update.entries for event in entry.events]
    thinking.think(match.game, seat.bot, update.sight, events).add_done_callback(finish)


@contextmanager
def _surviving(seat: Seat) -> Iterator[None]:
    """Keeps one bad match from holding up the others."""
    try:
        yield
    except Exception:
        logger.exception("Could not move for %s.", seat)
