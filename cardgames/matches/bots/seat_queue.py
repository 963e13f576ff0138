"""Finds the seats that are due, and decides which goes next when not all can go at once."""

from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, When

from cardgames.matches.models import Move, Seat
from cardgames.matches.timing.clocks import LIVE_CLOCKS

# A person who moved this lately, and within this many moves, is taken to be at the table.
RECENT_TIME = timedelta(minutes=2)
RECENT_MOVES = 50
# After this many live seats in a row a slow one goes, so that slow matches are never starved.
MAX_LIVE_IN_A_ROW = 4


class DueSeat(NamedTuple):
    pk: int
    match_id: str
    number: int
    level: str
    """The level of its bot. Empty for a person who has run out of time."""
    due_at: datetime
    user_id: int | None
    """Whose share of the bots' time it uses.

    Matches of bots alone, and those left to bots at a deadline, have one share between them.
    """
    clock: str
    has_recent_move: bool

    def __str__(self) -> str:
        return f"{self.match_id}, seat {self.number}"

    @property
    def is_timeout(self) -> bool:
        """Whether it is due because its person ran out of time, and not as a bot's turn."""
        return not self.level

    @property
    def is_live(self) -> bool:
        """Whether a person is probably at the table: the clock is live, or one moved lately."""
        return self.user_id is not None and (self.clock in LIVE_CLOCKS or self.has_recent_move)


def unclaimed(now: datetime) -> QuerySet[Seat]:
    """The seats that no server has claimed, but for those whose deadline needs a witness."""
    is_free = Q(claimed_until=None) | Q(claimed_until__lte=now)
    return Seat.objects.filter(is_free, needs_witness=False)


def read_due(now: datetime, until: datetime) -> list[DueSeat]:
    """The unclaimed seats that are due by `until`, the longest due first."""
    seats = unclaimed(now).filter(due_at__lte=until).order_by("due_at")
    # Most rounds find none, and the query below takes as long to build as a move takes to play.
    if not seats.exists():
        return []
    people = Seat.objects.filter(match=OuterRef("match"), user__isnull=False, has_resigned=False)
    recent_moves = Move.objects.filter(
        match=OuterRef("match"),
        number__gt=OuterRef("match__last_move") - RECENT_MOVES,
        cause__in=[Move.Cause.PERSON, Move.Cause.DEAL],
        made_at__gt=now - RECENT_TIME,
    )
    first_person = Subquery(people.order_by("user_id").values("user")[:1])
    user_id = Case(When(match__is_left_to_bots=False, then=first_person))
    rows = seats.values_list(
        "pk", "match", "number", "bot", "due_at", user_id, "match__clock", Exists(recent_moves)
    )
    return [DueSeat._make(row) for row in rows]


class RoundRobin:
    """A queue that pops each person's seats in turn, so that many matches earn no larger share."""

    def __init__(self) -> None:
        self._by_user: dict[int | None, deque[DueSeat]] = {}

    def __bool__(self) -> bool:
        return bool(self._by_user)

    def __iter__(self) -> Iterator[DueSeat]:
        """The first seat of each person."""
        return (seats[0] for seats in self._by_user.values())

    def refill(self, seats: Iterable[DueSeat]) -> None:
        """Replaces the seats. People who were waiting keep their places, and others join last."""
        fresh: dict[int | None, deque[DueSeat]] = {user_id: deque() for user_id in self._by_user}
        for seat in seats:
            fresh.setdefault(seat.user_id, deque()).append(seat)
        self._by_user = {user_id: theirs for user_id, theirs in fresh.items() if theirs}

    def pop(self) -> DueSeat:
        user_id = next(iter(self._by_user))
        theirs = self._by_user.pop(user_id)
        seat = theirs.popleft()
        if theirs:
            self._by_user[user_id] = theirs
        return seat


class SeatQueue:
    """The priority queue for one pool: people's timeouts, then live tables, then slow ones."""

    def __init__(self) -> None:
        self._timeouts, self._live, self._slow = RoundRobin(), RoundRobin(), RoundRobin()
        self._live_in_a_row = 0

    def __bool__(self) -> bool:
        return bool(self._timeouts or self._live or self._slow)

    def due_times(self) -> list[datetime]:
        """The due time of each person's first seat. The oldest of all is among them."""
        return [seat.due_at for seat in (*self._timeouts, *self._live, *self._slow)]

    def refill(self, seats: list[DueSeat]) -> None:
        bots = [seat for seat in seats if not seat.is_timeout]
        self._timeouts.refill(seat for seat in seats if seat.is_timeout)
        self._live.refill(seat for seat in bots if seat.is_live)
        self._slow.refill(seat for seat in bots if not seat.is_live)

    def pop(self) -> DueSeat:
        if self._timeouts:
            return self._timeouts.pop()
        if self._slow and (not self._live or self._live_in_a_row >= MAX_LIVE_IN_A_ROW):
            self._live_in_a_row = 0
            return self._slow.pop()
        self._live_in_a_row = self._live_in_a_row + 1 if self._slow else 0
        return self._live.pop()
