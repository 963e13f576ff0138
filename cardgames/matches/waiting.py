"""The matches that are waiting for a person's move."""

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


def announce_turn(user_id: int, seat: Seat) -> None:
    """Tells a person's other pages whether this seat is waiting for them."""
    nudges.nudge(nudges.home_topic(user_id))
    news = {"match": seat.match_id, "is_waiting": seat.to_move and not seat.bot}
    broadcast.send(waiting_group(user_id), {"type": "match.waiting", **news})
