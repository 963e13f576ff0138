"""A later version of SolarCards that exists only in the tests, to prove the recipe for versions.

It changes data, adds an option and changes a rule, and shares all else with version 2. The shared
suite runs on it as on any registered version.
"""

from dataclasses import replace

from games import solarcards
from games.engine.game import Option, override
from games.solarcards.rules.actions import Stand
from games.solarcards.rules.cards import Budget, CardPool, in_order, pool_of_version, without

NUMBER = 99
"""Far ahead, so that no real version takes it."""
NO_GODS = "no-gods"

# New data: Vega leaves the pool, each starter deck has another Star, and the limit is higher.
BEFORE = pool_of_version(NUMBER)
CARDS = without(BEFORE.cards, "vega")
STARTERS = {
    f"{name} II": in_order(("barnards-star", *deck[1:])) for name, deck in BEFORE.starters.items()
}
BUDGET = Budget(BEFORE.budget.limit + 10, {card: BEFORE.budget.prices[card] for card in CARDS})
BASE = solarcards.build_with_budget(
    NUMBER, CardPool(CARDS, STARTERS, BUDGET, BEFORE.former_starters)
)


def banned(cards, options):
    """The new option bans a card."""
    is_banned = NO_GODS in options and "jupiter-god" in cards
    return ["This table allows no God edition."] if is_banned else []


def check_setup(setup):
    cards = [card for deck in setup.decks for card in deck]
    return BASE.rules.check_setup(setup) or banned(cards, setup.options)


def problems_at(cards, options):
    return BASE.decks.problems_at(cards, options) or banned(cards, options)


def legal_actions(state, seat):
    """The changed rule: a defender never stands up again."""
    return [each for each in BASE.rules.legal_actions(state, seat) if not isinstance(each, Stand)]


GAME = replace(
    BASE,
    options=(*BASE.options, Option(NO_GODS, "No gods", "No deck may hold a God edition.")),
    rules=override(BASE.rules, check_setup=check_setup, legal_actions=legal_actions),
    decks=override(BASE.decks, problems_at=problems_at),
)
