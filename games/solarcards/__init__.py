"""SolarCards, created by Alvaro Calmet: climb from Moons to Planets, and summon a Star."""

from dataclasses import replace
from functools import partial
from typing import get_args

from games.engine.bots import EASY, NORMAL
from games.engine.game import Game, ModuleT, Option, override
from games.engine.text.translation import gettext_noop
from games.solarcards import decks
from games.solarcards.bots import easy, expert, hard, normal
from games.solarcards.presenter import interface as presenter
from games.solarcards.presenter import staging
from games.solarcards.presenter.characters import CHARACTERS
from games.solarcards.presenter.lesson import LESSON
from games.solarcards.rules import budget
from games.solarcards.rules import interface as rules
from games.solarcards.rules.actions import Play
from games.solarcards.rules.cards import POOL_V1, POOL_V2, CardPool
from games.solarcards.rules.events import EVENT_TYPES
from games.solarcards.rules.setup import (
    BUDGET,
    MAX_SEATS,
    MIN_SEATS,
    PROFESSIONAL,
    STARTER_DECKS_ONLY,
)
from games.solarcards.rules.state import State
from games.solarcards.rules.view import View

_DECK_FUNCTIONS = (
    *("starters", "successor", "pool", "price", "price_limit"),
    *("check", "problems_at", "fill", "read"),
)
"""Those whose answer depends on the version's `CardPool`."""


def build(version: int, card_pool: CardPool) -> Game[State, View, Play]:
    """Declares a version of the game that is played with these cards and starter decks."""
    return Game(
        slug="solarcards",
        version=version,
        name=gettext_noop("SolarCards"),
        tagline=gettext_noop("Build Moons into Planets, outsize your rivals, and summon a Star."),
        min_seats=MIN_SEATS,
        max_seats=MAX_SEATS,
        typical_turns={2: 40, 3: 55, 4: 100},
        options=(
            Option(
                PROFESSIONAL,
                gettext_noop("Professional"),
                gettext_noop("Only one card may move in a turn."),
            ),
            Option(
                STARTER_DECKS_ONLY,
                gettext_noop("Starter decks only"),
                gettext_noop("Everyone plays with one of the four starter decks."),
            ),
        ),
        rated_options=(STARTER_DECKS_ONLY,),
        decks=_with_pool(decks, card_pool, *_DECK_FUNCTIONS),
        rules=_with_pool(rules, card_pool, "check_setup", "sample"),
        presenter=_with_pool(presenter, card_pool, "gallery"),
        staging=staging,
        bots={EASY: easy.choose, NORMAL: normal.choose},
        search=hard.SEARCH,
        expert_search=expert.SEARCH,
        characters=CHARACTERS,
        lesson=LESSON,
        state_type=State,
        view_type=View,
        action_types=get_args(Play),
        event_types=EVENT_TYPES,
    )


def build_with_budget(version: int, card_pool: CardPool) -> Game[State, View, Play]:
    """Declares a version whose cards have prices, and whose tables have a budget by default."""
    game = build(version, card_pool)
    option = Option(
        BUDGET,
        gettext_noop("Budget"),
        gettext_noop("Each card has a price, and every deck must keep within the same limit."),
        is_default=True,
    )
    sample = partial(budget.sample, card_pool=card_pool)
    return replace(
        game,
        options=(option, *game.options),
        rated_options=(BUDGET, STARTER_DECKS_ONLY),
        rules=override(game.rules, start=budget.start, view=budget.view, sample=sample),
        state_type=budget.BudgetState,
        view_type=budget.BudgetView,
    )


def _with_pool(module: ModuleT, card_pool: CardPool, *names: str) -> ModuleT:
    """Binds the `card_pool` argument of the named functions."""
    bound = {name: partial(getattr(module, name), card_pool=card_pool) for name in names}
    return override(module, **bound)


GAME = build(1, POOL_V1)
GAME_V2 = build_with_budget(2, POOL_V2)
