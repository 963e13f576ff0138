"""The matches that are waiting for a person: to move, or to come to a live match."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.db.models import F, Q

from cardgames.common.broadcast import Letter, Message
from cardgames.matches.models import Seat


@dataclass(frozen=True)
class WaitingMatches:
    ids: tuple[str, ...] = ()
    """As loaded, the most urgent first."""
    to_come_to: frozenset[str] = frozenset()
    """Those among them that are live, and will be cancelled unless the person comes."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def summary(self) -> tuple[int, bool]:
        """All that a match's page shows of them."""
        return len(self.ids), bool(self.to_come_to)

    def without(self, match_id: str) -> Self:
        ids = tuple(each for each in self.ids if each != match_id)
        return type(self)(ids, self.to_come_to - {match_id})

    def after(self, message: Message) -> Self:
        """Takes in one of the `letters`."""
        match_id, others = message["match"], self.without(message["match"])
        if not message["is_waiting"]:
            return others
        to_come_to = others.to_come_to | ({match_id} if message["is_expected"] else set())
        return type(self)((*others.ids, match_id), to_come_to)


def waiting_for(user_id: int) -> WaitingMatches:
    """Live matches to come to are the most urgent, and then the nearest deadline."""
    seats = Seat.objects.filter(Q(to_move=True) | Q(arrive_by__isnull=False), user=user_id, bot="")
    times = (F(name).asc(nulls_last=True) for name in ("arrive_by", "due_at"))
    rows = seats.order_by(*times, "match__moved_at").values_list("match", "arrive_by")
    return WaitingMatches(
        ids=tuple(match_id for match_id, _arrive_by in rows),
        to_come_to=frozenset(match_id for match_id, arrive_by in rows if arrive_by),
    )


def waiting_group(user_id: int) -> str:
    """A person's sockets at all their matches."""
    return f"waiting.{user_id}"


def letters(seats: Iterable[Seat]) -> list[Letter]:
    """Word for each person's other matches, of whether their seat is waiting for them."""
    return [
        (
            waiting_group(seat.user_id),
            {
                "type": "match.waiting",
                "match": seat.match_id,
                "is_waiting": seat.is_awaited,
                "is_expected": seat.arrive_by is not None,
            },
        )
        for seat in seats
        if seat.user_id
    ]
