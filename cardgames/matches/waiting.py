"""The matches that are waiting for a person: to move, or to come to a live match."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from django.db.models import F, Q
from django.utils import timezone

from cardgames.matches.models import Seat
from cardgames.matches.timing.countdowns import in_short
from cardgames.realtime.broadcast import GroupMessage, Message


@dataclass(frozen=True)
class WaitingMatches:
    ids: tuple[str, ...] = ()
    """As loaded, the most urgent first."""
    to_come_to: frozenset[tuple[str, int]] = frozenset()
    """Those among them that are live, each with the Unix time by which the person must come."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def come_by(self) -> int | None:
        return min((moment for _match_id, moment in self.to_come_to), default=None)

    @property
    def time_to_come(self) -> str:
        return in_short(timedelta(seconds=(self.come_by or 0) - timezone.now().timestamp()))

    @property
    def summary(self) -> tuple[int, int | None]:
        """All that a match's page shows of them."""
        return len(self.ids), self.come_by

    def without(self, match_id: str) -> Self:
        ids = tuple(each for each in self.ids if each != match_id)
        return type(self)(ids, frozenset(each for each in self.to_come_to if each[0] != match_id))

    def after(self, message: Message) -> Self:
        """Takes in one of the `group_messages`."""
        match_id, others = message["match"], self.without(message["match"])
        if not message["is_waiting"]:
            return others
        call = {(match_id, message["come_by"])} if message["come_by"] else set()
        return type(self)((*others.ids, match_id), others.to_come_to | call)


def waiting_for(user_id: int) -> WaitingMatches:
    """Live matches to come to are the most urgent, and then the nearest deadline."""
    seats = Seat.objects.played_by_people().filter(
        Q(to_move=True) | Q(arrive_by__isnull=False), user=user_id
    )
    times = (F(name).asc(nulls_last=True) for name in ("arrive_by", "due_at"))
    rows = seats.order_by(*times, "match__moved_at").values_list("match", "arrive_by")
    return WaitingMatches(
        ids=tuple(match_id for match_id, _arrive_by in rows),
        to_come_to=frozenset((match_id, int(by.timestamp())) for match_id, by in rows if by),
    )


def waiting_group(user_id: int) -> str:
    """A person's sockets at all their matches."""
    return f"waiting.{user_id}"


def group_messages(seats: Iterable[Seat]) -> list[GroupMessage]:
    """Word for each person's other matches, of whether their seat is waiting for them."""
    return [
        (
            waiting_group(seat.user_id),
            {
                "type": "match.waiting",
                "match": seat.match_id,
                "is_waiting": seat.is_awaited,
                "come_by": seat.arrive_by and int(seat.arrive_by.timestamp()),
            },
        )
        for seat in seats
        if seat.user_id
    ]
