"""The seats and options of a table, and which decks may be brought to it."""

from collections.abc import Sequence

from games.engine.contract import Setup
from games.engine.text.translation import gettext
from games.solarcards.rules.cards import POOL_V1, CardPool, in_order
from games.solarcards.rules.deck_legality import check
from games.solarcards.rules.prices import price_of

MIN_SEATS = 2
MAX_SEATS = 4

PROFESSIONAL = "professional"
STARTER_DECKS_ONLY = "starter-decks"
BUDGET = "budget"


def check_setup(setup: Setup, card_pool: CardPool = POOL_V1) -> list[str]:
    if len(setup.decks) != setup.seats:
        return [gettext("Each player must bring one deck.")]
    return [
        gettext("Seat %(seat)d: %(problem)s") % {"seat": seat, "problem": problem}
        for seat, deck in enumerate(setup.decks)
        for problem in problems_at(deck, setup.options, card_pool)
    ]


def problems_at(
    cards: Sequence[str], options: Sequence[str], card_pool: CardPool = POOL_V1
) -> tuple[str, ...]:
    """Why a table with these options refuses the deck."""
    if problems := check(cards, card_pool):
        return problems
    if STARTER_DECKS_ONLY in options and in_order(cards) not in card_pool.starters.values():
        return (gettext("This table is for starter decks only."),)
    budget = card_pool.budget
    if BUDGET in options and budget and (price := price_of(cards, budget)) > budget.limit:
        message = gettext("This deck’s price is %(price)d, and the budget is %(limit)d.")
        return (message % {"price": price, "limit": budget.limit},)
    return ()
