"""The seats and options of a table, and which decks may be brought to it."""

from games.engine.contract import Setup
from games.engine.translation import gettext
from games.solarcards import decks
from games.solarcards.rules.cards import STARTER_DECKS, in_order

MIN_SEATS = 2
MAX_SEATS = 4

PROFESSIONAL = "professional"


def check_setup(setup: Setup) -> list[str]:
    if len(setup.decks) != setup.seats:
        return [gettext("Each player must bring one deck.")]
    return [
        gettext("Seat %(seat)d: %(problem)s") % {"seat": seat, "problem": problem}
        for seat, deck in enumerate(setup.decks)
        for problem in _deck_problems(deck, setup.options)
    ]


def _deck_problems(deck: tuple[str, ...], options: tuple[str, ...]) -> list[str]:
    if problems := decks.check(deck):
        return list(problems)
    if not decks.allows_own(options) and in_order(deck) not in STARTER_DECKS.values():
        return [gettext("This table is for starter decks only.")]
    return []
