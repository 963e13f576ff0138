"""A later version of SolarCards that exists only in the tests, to prove the recipe for versions.

It changes data, adds an option and changes a rule, and shares all else with version 1. The shared
suite runs on it as on any registered version.
"""

from dataclasses import replace

from games import solarcards
from games.engine.game import Option, override
from games.solarcards.rules.actions import Stand
from games.solarcards.rules.cards import POOL_V1, CardPool, in_order, without

NUMBER = 99
"""Far ahead, so that no real version takes it."""
NO_GODS = "no-gods"

# New data: Vega leaves the pool, and each starter deck has another Star.
STARTERS = {
    f"{name} II": in_order(("barnards-star", *deck[1:])) for name, deck in POOL_V1.starters.items()
}
BASE = solarcards.build(NUMBER, CardPool(without(POOL_V1.cards, "vega"), STARTERS))


def check_setup(setup):
    """The new option bans a card."""
    if NO_GODS in setup.options and any("jupiter-god" in deck for deck in setup.decks):
        return ["This table allows no God edition."]
    return BASE.rules.check_setup(setup)


def legal_actions(state, seat):
    """The changed rule: a defender never stands up again."""
    return [each for each in BASE.rules.legal_actions(state, seat) if not isinstance(each, Stand)]


GAME = replace(
    BASE,
    options=(*BASE.options, Option(NO_GODS, "No gods", "No deck may hold a God edition.")),
    rules=override(BASE.rules, check_setup=check_setup, legal_actions=legal_actions),
)
