"""Defines `Game`, which declares one version of a game to the registry and the site."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct

from games.engine.chance import Chance
from games.engine.contract import ActionT, Event, Rules, StateT, ViewT
from games.engine.decks import Decks
from games.engine.presenter.characters import Character
from games.engine.presenter.interface import Presenter
from games.engine.presenter.lessons import Lesson
from games.engine.presenter.staging import Staging
from games.engine.search import Search

ModuleT = TypeVar("ModuleT")

Bot = Callable[[ViewT, Sequence[ActionT], Sequence[Event], Chance], ActionT]
"""Picks one of the legal actions from a view and the known events, with chance of its own."""


class Option(Struct, frozen=True):
    """A switch that the host may turn on at a table."""

    key: str
    label: str
    description: str
    length_factor: float = 1.0
    """About how many times as long it makes a match."""
    is_default: bool = False
    """Whether a new table has it on, unless the host turns it off."""


class StandingOrder(Struct, frozen=True):
    """A way to answer reactions without being asked."""

    key: str
    label: str
    description: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Generic[StateT, ViewT, ActionT]):
    """One version of one game. Its texts are marked with `gettext_noop`."""

    slug: str
    version: int
    """Rises with any change to the rules, the cards, or how states and events are stored."""
    name: str
    tagline: str
    min_seats: int
    max_seats: int
    typical_turns: Mapping[int, int]
    """For each number of seats, about how many turns in all a match of `normal` bots takes."""
    options: tuple[Option, ...] = ()
    rated_options: tuple[str, ...] = ()
    """A rated match has at least one of these options. The first is switched on if none is."""
    standing_orders: tuple[StandingOrder, ...] = ()
    """The first is the default at live tables, and the second at all others."""
    decks: Decks | None = None
    """`None` unless players bring decks."""
    is_won_by_talk: bool = False
    """Whether persuasion is part of play, so that the chat stays in sight on any screen."""

    rules: Rules[StateT, ViewT, ActionT]
    presenter: Presenter[ViewT, ActionT]
    staging: Staging | None = None
    """What each move looks like. Without it, the table just changes."""
    bots: Mapping[str, Bot[ViewT, ActionT]]
    """The `easy` and `normal` bots. The engine adds `random`, `hard` and `expert`."""
    search: Search[StateT, ViewT, ActionT]
    """What `hard` and hints need to know of the game."""
    expert_search: Search[StateT, ViewT, ActionT]
    """The same for `expert`, and for reviews."""
    characters: Mapping[str, Character] = field(default_factory=dict)
    """The name and the face of each level of bot. A level with none is a plain robot."""
    lesson: Lesson[StateT] | None = None
    """The guided first match, which the site offers to newcomers."""

    state_type: type[StateT]
    view_type: type[ViewT]
    action_types: tuple[type[ActionT], ...]
    event_types: tuple[type[Event], ...]


AnyGame = Game[Any, Any, Any]


def override(module: ModuleT, /, **functions: Callable[..., object]) -> ModuleT:
    """Copies a game's `rules`, `presenter` or `decks` with some functions replaced.

    A new version uses it to state only what differs. The original is unchanged, and the functions
    that are kept still call the original's.
    """
    if unknown := functions.keys() - vars(module).keys():
        raise TypeError(f"There is no function to override named {', '.join(sorted(unknown))}.")
    return cast(ModuleT, SimpleNamespace(**vars(module) | functions))
