"""SolarCards, created by Alvaro Calmet: climb from Moons to Planets, and summon a Star."""

from typing import get_args

from games.engine.bots import EASY, NORMAL
from games.engine.game import Game, Option
from games.engine.translation import gettext_noop
from games.solarcards import decks
from games.solarcards.bots import easy, hard, normal
from games.solarcards.presenter import interface as presenter
from games.solarcards.presenter.lesson import LESSON
from games.solarcards.rules import interface as rules
from games.solarcards.rules.actions import Play
from games.solarcards.rules.events import EVENT_TYPES
from games.solarcards.rules.setup import MAX_SEATS, MIN_SEATS, PROFESSIONAL, STARTER_DECKS_ONLY
from games.solarcards.rules.state import State
from games.solarcards.rules.view import View

GAME: Game[State, View, Play] = Game(
    slug="solarcards",
    version=1,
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
    decks=decks,
    rules=rules,
    presenter=presenter,
    bots={EASY: easy.choose, NORMAL: normal.choose},
    search=hard.SEARCH,
    lesson=LESSON,
    state_type=State,
    view_type=View,
    action_types=get_args(Play),
    event_types=EVENT_TYPES,
)
