"""When a match with no clock has waited long enough for the others to act."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from cardgames.matches.clocks import Clock
from cardgames.matches.models import Match, Seat

LONG_SILENCE = timedelta(days=7)
WARNING = timedelta(days=1)


def patience_ends(match: Match, seats: Sequence[Seat]) -> datetime | None:
    """A silence counts from the last move, or from the end of a vacation if that is later."""
    awaited = [seat.user for seat in seats if seat.to_move and not seat.bot and seat.user]
    if match.clock != Clock.NONE or match.ended or not awaited:
        return None
    returns = [user.away_until for user in awaited if user.away_until]
    return max([match.moved_at, *returns]) + LONG_SILENCE


def is_long_silent(match: Match, seats: Sequence[Seat], now: datetime) -> bool:
    ends = patience_ends(match, seats)
    return ends is not None and ends <= now
