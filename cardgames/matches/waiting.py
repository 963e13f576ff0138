"""Tracks the matches that are waiting for a person to move, or to come to a live match."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from django.db.models import F, Q
from django.utils import timezone

from cardgames.matches.models import Seat
from cardgames.matches.timing.countdowns import short_duration
from cardgames.realtime.broadcast import GroupMessage, Message


@dataclass(frozen=True)
class WaitingMatches:
    ids: tuple[str, ...] = ()
    """The most urgent first, until `after` adds one at the end."""
    arrivals: frozenset[tuple[str, int]] = frozenset()
    """The live matches to come to, each with the Unix time by which the person must arrive."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def arrive_by(self) -> int | None:
        return min((moment for _match_id, moment in self.arrivals), default=None)

    @property
    def time_to_arrive(self) -> str:
        return short_duration(timedelta(seconds=(self.arrive_by or 0) - timezone.now().timestamp()))

    @property
    def summary(self) -> tuple[int, int | None]:
        """All that a match page shows of them, so equal summaries need no redraw."""
        return len(self.ids), self.arrive_by

    def without(self, match_id: str) -> Self:
        ids = tuple(each for each in self.ids if each != match_id)
        return type(self)(ids, frozenset(each for each in self.arrivals if each[0] != match_id))

    def after(self, message: Message) -> Self:
        """Returns a copy with one of the `group_messages` applied."""
        match_id, others = message["match"], self.without(message["match"])
        if not message["is_waiting"]:
            return others
        arrival = {(match_id, message["arrive_by"])} if message["arrive_by"] else set()
        return type(self)((*others.ids, match_id), others.arrivals | arrival)


def waiting_for(user_id: int) -> WaitingMatches:
    """Loads a person's waiting matches: live ones to come to first, and then by deadline."""
    seats = Seat.objects.played_by_people().filter(
        Q(to_move=True) | Q(arrive_by__isnull=False), user=user_id
    )
    times = (F(name).asc(nulls_last=True) for name in ("arrive_by", "due_at"))
    rows = seats.order_by(*times, "match__moved_at").values_list("match", "arrive_by")
    return WaitingMatches(
        ids=tuple(match_id for match_id, _arrive_by in rows),
        arrivals=frozenset((match_id, int(by.timestamp())) for match_id, by in rows if by),
    )


def waiting_group(user_id: int) -> str:
    """The channel group of a person's sockets at all their matches."""
    return f"waiting.{user_id}"


def group_messages(seats: Iterable[Seat]) -> list[GroupMessage]:
    """A message for each person's other match pages: whether this match is waiting for them."""
    return [
        (
            waiting_group(seat.user_id),
            {
                "type": "match.waiting",
                "match": seat.match_id,
                "is_waiting": seat.is_awaited,
                "arrive_by": seat.arrive_by and int(seat.arrive_by.timestamp()),
            },
        )
        for seat in seats
        if seat.user_id
    ]
