"""When a match with no clock has waited long enough for the others to act."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from cardgames.matches.models import Seat

LONG_SILENCE = timedelta(days=7)
WARNING = timedelta(days=1)


def patience_ends(seats: Sequence[Seat]) -> datetime | None:
    """`None` if nobody is awaited without a clock, or while one who is awaited is on vacation."""
    awaited = [seat for seat in seats if seat.patience_ends_at]
    if any(seat.user and seat.user.is_away for seat in awaited):
        return None
    return max(filter(None, (seat.patience_ends_at for seat in awaited)), default=None)


def is_long_silent(seats: Sequence[Seat], now: datetime) -> bool:
    ends = patience_ends(seats)
    return ends is not None and ends <= now
