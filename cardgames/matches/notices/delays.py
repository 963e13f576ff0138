"""How long a notice about a match waits before it is sent by mail or push."""

from collections.abc import Sequence
from datetime import timedelta

from cardgames.matches.models import Match, Seat, has_several_people
from cardgames.matches.timing.clocks import TURN_LIMITS

DELAY = timedelta(seconds=60)
# Against bots nobody is kept waiting, and a player who is only thinking should get no mail.
DELAY_AMONG_BOTS = timedelta(minutes=30)
# Someone who has the table's page open reaches its match well within this, and needs no notice.
ARRIVAL_DELAY = timedelta(seconds=10)


def delay_for(match: Match, seats: Sequence[Seat]) -> timedelta:
    """How long a person has to move before they are told that they should."""
    if match.is_live:
        return TURN_LIMITS[match.clock] / 3
    return DELAY if has_several_people(seats) else DELAY_AMONG_BOTS
