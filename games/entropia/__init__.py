"""Entropia: young stars race to attract four planets, and spend others to slow their rivals."""

from typing import get_args

from games.engine.bots import EASY, NORMAL
from games.engine.game import Game, Option
from games.engine.text.translation import gettext_noop
from games.entropia.bots import easy, expert, hard, normal
from games.entropia.presenter import interface as presenter
from games.entropia.presenter import staging
from games.entropia.presenter.characters import CHARACTERS
from games.entropia.presenter.lesson import LESSON
from games.entropia.rules import interface as rules
from games.entropia.rules.actions import Play
from games.entropia.rules.events import EVENT_TYPES
from games.entropia.rules.setup import MAX_SEATS, MIN_SEATS, ONE_ROUND
from games.entropia.rules.standing_orders import STANDING_ORDERS
from games.entropia.rules.state import State
from games.entropia.rules.view import View

GAME: Game[State, View, Play] = Game(
    slug="entropia",
    version=1,
    name=gettext_noop("Entropia"),
    tagline=gettext_noop("Attract four planets, and talk your friends into stopping each other."),
    min_seats=MIN_SEATS,
    max_seats=MAX_SEATS,
    typical_turns={2: 50, 3: 85, 4: 160, 5: 200},
    options=(
        Option(
            ONE_ROUND,
            gettext_noop("One round"),
            gettext_noop("The first to win a round wins the match."),
            length_factor=0.4,
        ),
    ),
    standing_orders=STANDING_ORDERS,
    is_won_by_talk=True,
    rules=rules,
    presenter=presenter,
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
