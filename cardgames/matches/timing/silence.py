"""Decides when a match with no clock has waited so long that the other players may act.

Such a wait is a long silence. `absences` has what they may do, and `silence_warnings` tells them.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from cardgames.matches.models import Seat

LONG_SILENCE = timedelta(days=7)
WARNING = timedelta(days=1)


def patience_ends(seats: Sequence[Seat]) -> datetime | None:
    """When the other players may replace the silent ones or cancel the match.

    `None` if the match waits for nobody without a clock, or for someone who is on vacation.
    """
    awaited = [seat for seat in seats if seat.patience_ends_at]
    if any(seat.user and seat.user.is_away for seat in awaited):
        return None
    return max(filter(None, (seat.patience_ends_at for seat in awaited)), default=None)


def is_long_silent(seats: Sequence[Seat], now: datetime) -> bool:
    ends = patience_ends(seats)
    return ends is not None and ends <= now
