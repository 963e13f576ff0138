"""The rules that the `budget` option changes, from version 2 on.

The state and the view remember the option, so that bots imagine only decks within the limit.
"""

from collections.abc import Sequence

from msgspec.structs import asdict

from games.engine.chance import Chance
from games.engine.contract import Event, Setup
from games.solarcards.rules import interface, sampling
from games.solarcards.rules.cards import CardPool
from games.solarcards.rules.setup import BUDGET
from games.solarcards.rules.state import State, Transition
from games.solarcards.rules.view import View


class BudgetState(State, frozen=True):
    has_budget: bool = False


class BudgetView(View, frozen=True):
    has_budget: bool = False


def start(setup: Setup, chance: Chance) -> Transition:
    state, events = interface.start(setup, chance)
    return BudgetState(**asdict(state), has_budget=BUDGET in setup.options), events


def view(state: State, seat: int | None) -> View:
    """A prepared state, such as the lesson's, may be a plain `State`. It has no budget."""
    has_budget = isinstance(state, BudgetState) and state.has_budget
    return BudgetView(**asdict(interface.view(state, seat)), has_budget=has_budget)


def sample(view: View, known_events: Sequence[Event], chance: Chance, card_pool: CardPool) -> State:
    has_budget = isinstance(view, BudgetView) and view.has_budget
    budget = card_pool.budget if has_budget else None
    state = sampling.sample(view, known_events, chance, card_pool, budget)
    return BudgetState(**asdict(state), has_budget=has_budget)
