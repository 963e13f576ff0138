"""The range of seats, the options, and the deck and target score that follow from them."""

from games.earthquake.rules.cards import DECK, Card
from games.engine.contract import Setup
from games.engine.text.translation import gettext

MIN_SEATS = 2
MAX_SEATS = 8
MAX_SEATS_FOR_ONE_DECK = 4

LONG_GAME = "long-game"

ONE_DECK_TARGET = 100
TWO_DECK_TARGET = 150
LONG_GAME_TARGET = 250


def deck_for(seats: int) -> tuple[Card, ...]:
    return DECK if seats <= MAX_SEATS_FOR_ONE_DECK else DECK * 2


def target_for(setup: Setup) -> int:
    if LONG_GAME in setup.options:
        return LONG_GAME_TARGET
    return ONE_DECK_TARGET if setup.seats <= MAX_SEATS_FOR_ONE_DECK else TWO_DECK_TARGET


def check_setup(setup: Setup) -> list[str]:
    if any(setup.decks):
        return [gettext("Earthquake is played with its own cards, so nobody brings a deck.")]
    return []
