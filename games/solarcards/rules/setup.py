"""The seats and options of a table, and which decks may be brought to it."""

from collections.abc import Sequence

from games.engine.contract import Setup
from games.engine.translation import gettext
from games.solarcards.rules.cards import POOL_V1, CardPool, in_order
from games.solarcards.rules.deck_legality import check

MIN_SEATS = 2
MAX_SEATS = 4

PROFESSIONAL = "professional"
STARTER_DECKS_ONLY = "starter-decks"


def check_setup(setup: Setup, card_pool: CardPool = POOL_V1) -> list[str]:
    if len(setup.decks) != setup.seats:
        return [gettext("Each player must bring one deck.")]
    return [
        gettext("Seat %(seat)d: %(problem)s") % {"seat": seat, "problem": problem}
        for seat, deck in enumerate(setup.decks)
        for problem in _deck_problems(deck, setup.options, card_pool)
    ]


def allows_own(options: Sequence[str]) -> bool:
    return STARTER_DECKS_ONLY not in options


def _deck_problems(
    deck: tuple[str, ...], options: tuple[str, ...], card_pool: CardPool
) -> list[str]:
    if problems := check(deck, card_pool):
        return list(problems)
    if not allows_own(options) and in_order(deck) not in card_pool.starters.values():
        return [gettext("This table is for starter decks only.")]
    return []
