"""The matches that are waiting for a person's move."""

from collections.abc import Iterable

from django.db.models import F

from cardgames.common.broadcast import Letter
from cardgames.matches.models import Seat


def waiting_for(user_id: int) -> list[str]:
    """Their ids, the nearest deadline first."""
    seats = Seat.objects.filter(user=user_id, to_move=True, bot="")
    by_urgency = seats.order_by(F("due_at").asc(nulls_last=True), "match__moved_at")
    return list(by_urgency.values_list("match", flat=True))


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
                "is_waiting": seat.to_move and not seat.bot,
            },
        )
        for seat in seats
        if seat.user_id
    ]
