"""Earthquake, designed by Mike Elliott: lay sets that score off the sets already on the table."""

from typing import get_args

from games.earthquake.bots import easy, expert, hard, normal
from games.earthquake.presenter import interface as presenter
from games.earthquake.presenter import staging
from games.earthquake.presenter.characters import CHARACTERS
from games.earthquake.presenter.lesson import LESSON
from games.earthquake.rules import interface as rules
from games.earthquake.rules.actions import Play
from games.earthquake.rules.events import EVENT_TYPES
from games.earthquake.rules.setup import LONG_GAME, MAX_SEATS, MIN_SEATS
from games.earthquake.rules.state import State
from games.earthquake.rules.view import View
from games.engine.bots import EASY, NORMAL
from games.engine.game import Game, Option
from games.engine.text.translation import gettext_noop

GAME: Game[State, View, Play] = Game(
    slug="earthquake",
    version=1,
    name=gettext_noop("Earthquake"),
    tagline=gettext_noop("Lay sets, score off your friends’ cards, then shake the table clear."),
    min_seats=MIN_SEATS,
    max_seats=MAX_SEATS,
    typical_turns={2: 12, 3: 15, 4: 15, 5: 24, 6: 28, 7: 28, 8: 28},
    options=(
        Option(
            LONG_GAME,
            gettext_noop("Long game"),
            gettext_noop("Play to 250 points."),
            length_factor=2.5,
        ),
    ),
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
