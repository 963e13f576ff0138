"""The limits of tournaments, and their fixed times. `docs/tournaments.md` states them."""

from datetime import timedelta
from typing import NamedTuple

from cardgames.matches.timing.clocks import LIVE_CLOCKS

MAX_UNFINISHED_PER_CLUB = 20
MAX_UNFINISHED_PER_ORGANISER = 20
MAX_UNFINISHED_ENTRIES = 20
MAX_MADE_PER_DAY = 20
MAX_RESCHEDULES_PER_DAY = 20
MAX_ENTRY_CHANGES_PER_HOUR = 60
MAX_RULINGS = 300
MAX_SWISS_ROUNDS = 20
MAX_CYCLES = 2
FURTHEST_START = timedelta(days=366)
CORRECTION_TIME = timedelta(days=7)
"""How long after the end a result can be corrected."""


class Pace(NamedTuple):
    """The times that depend on whether a tournament is live or slow."""

    shortest_round: timedelta
    longest_round: timedelta
    between_rounds: timedelta
    wait_for_players: timedelta
    short_notice: timedelta
    """How long players get to answer, when a start is set at no time that they knew of."""


LIVE = Pace(
    shortest_round=timedelta(minutes=10),
    longest_round=timedelta(hours=12),
    between_rounds=timedelta(minutes=1),
    wait_for_players=timedelta(hours=1),
    short_notice=timedelta(minutes=5),
)
SLOW = Pace(
    shortest_round=timedelta(days=1),
    longest_round=timedelta(days=366),
    between_rounds=timedelta(hours=1),
    wait_for_players=timedelta(weeks=1),
    short_notice=timedelta(days=1),
)


def pace_of(clock: str) -> Pace:
    return LIVE if clock in LIVE_CLOCKS else SLOW
