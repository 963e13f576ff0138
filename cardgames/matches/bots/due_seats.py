"""The loop's job of moving for seats whose time has come: bots, and people who ran out of it.

A seat waits unclaimed until a process is free to think for it. So no claim lapses in a queue,
another server may take the seat meanwhile, and one that is no longer due is never thought for.
"""

import logging
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from cardgames.common.refusals import Refused
from cardgames.matches import gate, updates
from cardgames.matches.bots import processes
from cardgames.matches.bots.processes import Pool
from cardgames.matches.bots.seat_queue import DueSeat, SeatQueue, read_due, unclaimed
from cardgames.matches.history.positions import detect_damage
from cardgames.matches.models import Damaged, Match, Move, Seat
from cardgames.matches.timing import deadlines, downtime
from cardgames.realtime import loop
from games.engine.bots import NORMAL

logger = logging.getLogger(__name__)

# A claimed turn falls due again after this long, in case its process died or its bot failed.
CLAIM = timedelta(seconds=10)
DAMAGED_REST = timedelta(minutes=10)
# While seats are waiting they are read this often, and not for each move.
REREAD_AFTER = timedelta(seconds=0.2)
# The most seats that one round tries for each pool, so that the loop's other jobs get their turn.
BATCH = 20


class _Thought(NamedTuple):
    seat: DueSeat
    decision: int
    key: Future[str]


class Dispatcher:
    """Hands due seats to the pools, and plays their answers. Only the loop's thread uses it."""

    def __init__(self) -> None:
        self._queues = {Pool.QUICK: SeatQueue(), Pool.SEARCH: SeatQueue()}
        self._thoughts: dict[int, _Thought] = {}
        self._read_at = datetime.min.replace(tzinfo=UTC)
        self._next_due: datetime | None = None

    def run(self) -> datetime | None:
        self._play_finished()
        now = downtime.beat()
        if not any(self._queues.values()) or abs(now - self._read_at) >= REREAD_AFTER:
            self._read(now)
        for pool in self._queues:
            self._fill(pool)
        self._play_finished()
        loop.report_backlog("bots", self._oldest_due())
        return self._next_round(now)

    def _read(self, now: datetime) -> None:
        seats = read_due(now, until=now + timedelta(seconds=loop.POLL_SECONDS))
        # A slow search can outlast its claim. Its seat is due again, but not for this process.
        due = [seat for seat in seats if seat.due_at <= now and seat.pk not in self._thoughts]
        for pool, queue in self._queues.items():
            queue.refill([seat for seat in due if Pool.for_bot(seat.bot) is pool])
        self._next_due = next((seat.due_at for seat in seats if seat.due_at > now), None)
        self._read_at = now

    def _fill(self, pool: Pool) -> None:
        for _ in range(BATCH):
            if not self._can_start(pool):
                return
            seat = self._queues[pool].pop()
            with _surviving(seat):
                if _claim(seat) and (thought := _start(seat)):
                    self._thoughts[seat.pk] = thought

    def _can_start(self, pool: Pool) -> bool:
        busy = sum(Pool.for_bot(thought.seat.bot) is pool for thought in self._thoughts.values())
        return bool(self._queues[pool]) and busy < pool.size

    def _play_finished(self) -> None:
        for seat, decision, key in list(self._thoughts.values()):
            if key.done():
                del self._thoughts[seat.pk]
                with _surviving(seat):
                    _submit(seat, decision, key.result())

    def _oldest_due(self) -> datetime | None:
        waiting = [due_at for queue in self._queues.values() for due_at in queue.due_times()]
        under_way = [thought.seat.due_at for thought in self._thoughts.values()]
        return min(waiting + under_way, default=None)

    def _next_round(self, now: datetime) -> datetime | None:
        """A thought that finishes wakes the loop sooner."""
        if any(map(self._can_start, self._queues)):
            return now
        return self._read_at + REREAD_AFTER if any(self._queues.values()) else self._next_due


_dispatcher = Dispatcher()


def run() -> datetime | None:
    """Plays the moves that are ready, sets due seats thinking, and says when to return."""
    return _dispatcher.run()


def _claim(seat: DueSeat) -> bool:
    """Fails if another server has the seat, or if its match has moved on since it was read."""
    now = timezone.now()
    still_due = unclaimed(now).filter(pk=seat.pk, bot=seat.bot, due_at=seat.due_at)
    return still_due.update(claimed_until=now + CLAIM) == 1


def _start(seat: DueSeat) -> _Thought | None:
    match = Match.objects.get(pk=seat.match_id)
    seats = list(match.seats.all())
    update = updates.read(match, seats, seats[seat.number])
    sight = update.sight
    if not sight.actions:
        return None
    if sight.decision.kind == "reaction" and not seat.bot:
        _submit(seat, sight.decision.number, sight.actions[0].key)
        return None
    key = processes.think(match.game, seat.bot or NORMAL, sight, update.events)
    key.add_done_callback(lambda _key: loop.wake(deadlines.DUE_SEATS_JOB))
    return _Thought(seat, sight.decision.number, key)


def _submit(seat: DueSeat, decision: int, key: str) -> None:
    cause = Move.Cause.BOT if seat.bot else Move.Cause.TIMEOUT
    # A refusal means that the match moved on meanwhile.
    with suppress(Refused):
        gate.submit(seat.match_id, seat.number, decision, key, cause)


@contextmanager
def _surviving(seat: DueSeat) -> Iterator[None]:
    """Keeps one bad match from holding up the others."""
    try:
        with detect_damage(seat.match_id):
            yield
    except Damaged as damage:
        logger.error("Could not move for %s. %s", seat, damage)
        Seat.objects.filter(pk=seat.pk).update(claimed_until=timezone.now() + DAMAGED_REST)
    except Exception:
        logger.exception("Could not move for %s.", seat)
