"""Finds the seats that are due, and decides which goes next when not all can go at once."""

from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from cardgames.matches.models import Move, Seat
from cardgames.matches.timing.clocks import Clock

# A person who moved this lately, and within this many moves, is taken to be at the table.
PLAYING_TIME = timedelta(minutes=2)
PLAYING_MOVES = 50
# So many live seats may go ahead of a slow one, and then the slow one goes.
MAX_LIVE_IN_A_ROW = 4


class DueSeat(NamedTuple):
    pk: int
    match_id: str
    number: int
    bot: str
    """Empty for a person who has run out of time."""
    due_at: datetime
    person: int | None
    """Whose share of the bots' time it uses. Matches of bots alone have one share between them."""
    clock: str
    has_recent_move: bool

    def __str__(self) -> str:
        return f"{self.match_id}, seat {self.number}"

    @property
    def is_live(self) -> bool:
        return self.person is not None and (self.clock == Clock.LIVE or self.has_recent_move)


def unclaimed(now: datetime) -> QuerySet[Seat]:
    is_free = Q(claimed_until=None) | Q(claimed_until__lte=now)
    return Seat.objects.filter(is_free, needs_witness=False)


def read_due(now: datetime, until: datetime) -> list[DueSeat]:
    """The unclaimed seats that are due by `until`, the longest due first, in one query."""
    people = Seat.objects.filter(match=OuterRef("match"), user__isnull=False, has_resigned=False)
    recent_moves = Move.objects.filter(
        match=OuterRef("match"),
        number__gt=OuterRef("match__last_move") - PLAYING_MOVES,
        cause__in=[Move.Cause.PERSON, Move.Cause.DEAL],
        made_at__gt=now - PLAYING_TIME,
    )
    person = Subquery(people.order_by("user_id").values("user")[:1])
    seats = unclaimed(now).filter(due_at__lte=until).order_by("due_at")
    rows = seats.values_list(
        "pk", "match", "number", "bot", "due_at", person, "match__clock", Exists(recent_moves)
    )
    return [DueSeat._make(row) for row in rows]


class RoundRobin:
    """Gives out one seat of each person in turn, so that many matches earn no larger share."""

    def __init__(self) -> None:
        self._by_person: dict[int | None, deque[DueSeat]] = {}

    def __bool__(self) -> bool:
        return bool(self._by_person)

    def __iter__(self) -> Iterator[DueSeat]:
        """The first seat of each person."""
        return (seats[0] for seats in self._by_person.values())

    def refill(self, seats: Iterable[DueSeat]) -> None:
        """Replaces the seats. People who were waiting keep their places, and others join last."""
        fresh: dict[int | None, deque[DueSeat]] = {person: deque() for person in self._by_person}
        for seat in seats:
            fresh.setdefault(seat.person, deque()).append(seat)
        self._by_person = {person: theirs for person, theirs in fresh.items() if theirs}

    def pop(self) -> DueSeat:
        person = next(iter(self._by_person))
        theirs = self._by_person.pop(person)
        seat = theirs.popleft()
        if theirs:
            self._by_person[person] = theirs
        return seat


class SeatQueue:
    """The seats that wait for one pool: people's timeouts, then live tables, then slow ones."""

    def __init__(self) -> None:
        self._timeouts, self._live, self._slow = RoundRobin(), RoundRobin(), RoundRobin()
        self._live_in_a_row = 0

    def __bool__(self) -> bool:
        return bool(self._timeouts or self._live or self._slow)

    def due_times(self) -> list[datetime]:
        """Enough of them to include the oldest."""
        return [seat.due_at for seat in (*self._timeouts, *self._live, *self._slow)]

    def refill(self, seats: list[DueSeat]) -> None:
        self._timeouts.refill(seat for seat in seats if not seat.bot)
        self._live.refill(seat for seat in seats if seat.bot and seat.is_live)
        self._slow.refill(seat for seat in seats if seat.bot and not seat.is_live)

    def pop(self) -> DueSeat:
        if self._timeouts:
            return self._timeouts.pop()
        if self._slow and (not self._live or self._live_in_a_row >= MAX_LIVE_IN_A_ROW):
            self._live_in_a_row = 0
            return self._slow.pop()
        self._live_in_a_row = self._live_in_a_row + 1 if self._slow else 0
        return self._live.pop()
