"""The range of seats, the options, and the number of rounds that win a match."""

from games.engine.contract import Setup

MIN_SEATS = 2
MAX_SEATS = 5
ONE_ROUND = "one-round"


def rounds_to_win(setup: Setup) -> int:
    return 1 if ONE_ROUND in setup.options else 2
