"""The matches that are waiting for a person's move."""

from collections.abc import Iterable

from django.db.models import F

from cardgames.common import broadcast, nudges
from cardgames.matches.models import Seat


def waiting_for(user_id: int) -> list[str]:
    """Their ids, the nearest deadline first."""
    seats = Seat.objects.filter(user=user_id, to_move=True, bot="")
    by_urgency = seats.order_by(F("due_at").asc(nulls_last=True), "match__moved_at")
    return list(by_urgency.values_list("match", flat=True))


def waiting_group(user_id: int) -> str:
    """A person's sockets at all their matches."""
    return f"waiting.{user_id}"


def announce_turns(seats: Iterable[Seat]) -> None:
    """Tells the other pages of these seats' people whether the seat is waiting for them."""
    letters = []
    for seat in seats:
        if seat.user_id:
            news = {"match": seat.match_id, "is_waiting": seat.to_move and not seat.bot}
            letters.append((waiting_group(seat.user_id), {"type": "match.waiting", **news}))
            letters.append(nudges.letter(nudges.home_topic(seat.user_id)))
    broadcast.send_all(letters)
