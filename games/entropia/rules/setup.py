"""The range of seats, the options, and the number of rounds that win a match."""

from games.engine.contract import Setup
from games.engine.text.translation import gettext

MIN_SEATS = 2
MAX_SEATS = 5
ONE_ROUND = "one-round"


def rounds_to_win(setup: Setup) -> int:
    return 1 if ONE_ROUND in setup.options else 2


def check_setup(setup: Setup) -> list[str]:
    if any(setup.decks):
        return [gettext("Entropia is played with its own cards, so nobody brings a deck.")]
    return []
