"""Background job: moves for the seats that are due, both bots and people who ran out of time.

A seat is claimed only when a process is free to choose its move. So no claim expires in a queue,
another server may take the seat meanwhile, and no work is spent on one that is no longer due.
"""

import logging
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from cardgames.common.refusals import Refused
from cardgames.matches import gate, seals, updates
from cardgames.matches.bots import processes
from cardgames.matches.bots.seat_queue import DueSeat, SeatQueue, read_due, unclaimed
from cardgames.matches.history.positions import detect_damage
from cardgames.matches.models import Damaged, Match, Move, Seat
from cardgames.matches.timing import deadlines, downtime
from cardgames.realtime import loop
from cardgames.realtime.pools import Pool
from games.engine.bots import EXPERT, NORMAL

logger = logging.getLogger(__name__)

# A claimed turn falls due again after this long, in case its process died or its bot failed.
CLAIM_LIFETIME = timedelta(seconds=10)
RETRY_DAMAGED_AFTER = timedelta(minutes=10)
# While there is a backlog, the due seats are read this often, and not after each move.
REREAD_AFTER = timedelta(seconds=0.2)
# The most seats that one round tries for each pool, so that the loop's other jobs get their turn.
BATCH = 20
# An expert's move is held for this long after its search starts. Equal work takes only roughly
# equal time, and the difference could tell of its hand.
EXPERT_THINKS_FOR = timedelta(seconds=0.7)


class _BotTask(NamedTuple):
    """A move that a bot process is choosing."""

    seat: DueSeat
    decision: int
    key: Future[str]
    held_until: datetime

    def is_held(self, now: datetime) -> bool:
        """A hold that the clock, by being set back, has made longer is over."""
        return now < self.held_until <= now + EXPERT_THINKS_FOR


class Dispatcher:
    """Hands due seats to the pools and plays their moves. Only the loop's thread uses it."""

    def __init__(self) -> None:
        self._queues = {Pool.QUICK: SeatQueue(), Pool.SEARCH: SeatQueue()}
        self._tasks: dict[int, _BotTask] = {}
        self._read_at = datetime.min.replace(tzinfo=UTC)
        self._next_due: datetime | None = None

    def run(self) -> datetime | None:
        self._play_finished()
        now = downtime.record_heartbeat()
        if not any(self._queues.values()) or abs(now - self._read_at) >= REREAD_AFTER:
            self._read(now)
        for pool in self._queues:
            self._start_tasks(pool)
        self._play_finished()
        loop.report_backlog("bots", self._oldest_due())
        return self._next_round(now)

    def _read(self, now: datetime) -> None:
        seats = read_due(now, until=now + timedelta(seconds=loop.POLL_SECONDS))
        # A slow search can outlast its claim. Its seat is then due again, but not on this server.
        due = [seat for seat in seats if seat.due_at <= now and seat.pk not in self._tasks]
        for pool, queue in self._queues.items():
            queue.refill([seat for seat in due if processes.pool_for(seat.level) is pool])
        self._next_due = next((seat.due_at for seat in seats if seat.due_at > now), None)
        self._read_at = now

    def _start_tasks(self, pool: Pool) -> None:
        for _ in range(BATCH):
            if not self._can_start(pool):
                return
            seat = self._queues[pool].pop()
            with _logging_failures(seat):
                if _claim(seat) and (task := _start(seat)):
                    self._tasks[seat.pk] = task

    def _can_start(self, pool: Pool) -> bool:
        thinking = (task.seat for task in self._tasks.values() if not task.key.done())
        busy = sum(processes.pool_for(seat.level) is pool for seat in thinking)
        return bool(self._queues[pool]) and busy < pool.size

    def _play_finished(self) -> None:
        now = timezone.now()
        for task in list(self._tasks.values()):
            if task.key.done() and not task.is_held(now):
                del self._tasks[task.seat.pk]
                with _logging_failures(task.seat):
                    _submit(task.seat, task.decision, task.key.result())

    def _oldest_due(self) -> datetime | None:
        waiting = [due_at for queue in self._queues.values() for due_at in queue.due_times()]
        under_way = [task.seat.due_at for task in self._tasks.values()]
        return min(waiting + under_way, default=None)

    def _next_round(self, now: datetime) -> datetime | None:
        """When to run again. A task that finishes wakes the loop sooner."""
        if any(map(self._can_start, self._queues)):
            return now
        read_at = self._read_at + REREAD_AFTER if any(self._queues.values()) else self._next_due
        holds = (task.held_until for task in self._tasks.values() if task.key.done())
        return min(filter(None, (read_at, *holds)), default=None)


_dispatcher = Dispatcher()


def run() -> datetime | None:
    """Plays the moves that are ready, starts tasks for due seats, and returns when to run next."""
    return _dispatcher.run()


def _claim(seat: DueSeat) -> bool:
    """Claims a seat by a conditional update, without the match's lock.

    It returns False, and the seat is skipped, if another server claimed it first or its match has
    moved on since it was read.
    """
    now = timezone.now()
    still_due = unclaimed(now).filter(pk=seat.pk, bot=seat.level, due_at=seat.due_at)
    return still_due.update(claimed_until=now + CLAIM_LIFETIME) == 1


def _start(seat: DueSeat) -> _BotTask | None:
    """Starts choosing the seat's move. A timed-out reaction needs no bot, and is played at once."""
    match = Match.objects.get(pk=seat.match_id)
    seats = list(match.seats.all())
    update = updates.read(match, seats, seats[seat.number])
    sight = update.sight
    if not sight.actions:
        return None
    if sight.decision.kind == "reaction" and seat.is_timeout:
        _submit(seat, sight.decision.number, sight.actions[0].key)
        return None
    seed, started_at = seals.bot_seed(match) if match.is_sealed else "", timezone.now()
    key = processes.think(match.game, seat.level or NORMAL, sight, update.events, seed)
    key.add_done_callback(lambda _key: loop.wake(deadlines.DUE_SEATS_JOB))
    hold = EXPERT_THINKS_FOR if seat.level == EXPERT and settings.BOT_PAUSE else timedelta()
    return _BotTask(seat, sight.decision.number, key, started_at + hold)


def _submit(seat: DueSeat, decision: int, key: str) -> None:
    cause = Move.Cause.TIMEOUT if seat.is_timeout else Move.Cause.BOT
    # A refusal means that the match moved on meanwhile.
    with suppress(Refused):
        gate.submit(seat.match_id, seat.number, decision, key, cause)


@contextmanager
def _logging_failures(seat: DueSeat) -> Iterator[None]:
    """Logs a failure instead of raising it, so that one bad match does not hold up the others."""
    try:
        with detect_damage(seat.match_id):
            yield
    except Damaged as damage:
        logger.error("Could not move for %s. %s", seat, damage)
        Seat.objects.filter(pk=seat.pk).update(claimed_until=timezone.now() + RETRY_DAMAGED_AFTER)
    except Exception:
        logger.exception("Could not move for %s.", seat)
