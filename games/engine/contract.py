"""The types and the nine functions that a game's rules implement. See `docs/adding-a-game.md`."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar

from msgspec import Struct, field

from games.engine.chance import Chance

RESIGN = "resign"
"""The one action key that games may not use: the referee handles it for all of them."""

DecisionKind = Literal["turn", "reaction", "choice"]

Places = tuple[int, ...]
"""A place for each seat. 1 is first, and seats that tie share the better place: 1, 2, 2, 4."""


class Setup(Struct, frozen=True, omit_defaults=True):
    """The seats, options and decks that a match starts with, and perhaps who starts it."""

    seats: int
    # msgspec never omits what a factory gives, so only `first_seat` can be missing from the JSON.
    options: tuple[str, ...] = field(default_factory=lambda: ())
    """The keys of the options that are switched on."""
    decks: tuple[tuple[str, ...], ...] = field(default_factory=lambda: ())
    """The card ids that each seat brings, in games where they bring any."""
    first_seat: int | None = None
    """The seat that takes the first turn. With `None`, chance picks."""

    def pick_first_seat(self, chance: Chance) -> int:
        """The seat that starts. It draws a number either way, so the cards dealt are the same."""
        drawn = chance.below(self.seats)
        return drawn if self.first_seat is None else self.first_seat


class Decision(Struct, frozen=True):
    """What the match is waiting for."""

    number: int
    """Rises with every move, except an answer that leaves other seats still to answer."""
    seats: tuple[int, ...]
    """Who may act now, in the order that standing orders answer. Empty once the match is over."""
    kind: DecisionKind = "turn"
    is_mid_turn: bool = False
    """For the kind `turn`: whether this turn has had a move already. Clocks run turn by turn."""


class Action(Struct, frozen=True, tag=True):
    """Something that a seat may do."""

    @property
    def key(self) -> str:
        """The text that names this action in forms, stored moves and records."""
        raise NotImplementedError


class Event(Struct, frozen=True, tag=True):
    """Something that happened, in seats and card ids.

    Events are stored under their class's name, so a released one is never renamed. The names of
    `referee.REFEREE_EVENTS` are taken.
    """

    def seen_by(self, seat: int | None) -> "Event | None":
        """What a seat, or a spectator, learns of this.

        An event that holds a secret overrides this, and gives those who may not know it a
        vaguer event or nothing.
        """
        return self


StateT = TypeVar("StateT", bound=Struct)
ViewT = TypeVar("ViewT", bound=Struct)
ActionT = TypeVar("ActionT", bound=Action)


class Rules(Protocol[StateT, ViewT, ActionT]):
    """Pure functions over frozen values. A game's `rules/interface.py` implements them."""

    def check_setup(self, setup: Setup, /) -> Sequence[str]:
        """What is wrong with these seats, options and decks, in plain words."""

    def start(self, setup: Setup, chance: Chance, /) -> tuple[StateT, Sequence[Event]]:
        """The first state and the events of the deal. `setup.pick_first_seat` says who starts."""

    def decision(self, state: StateT, /) -> Decision:
        """Who may act now. It is public, so it never depends on a hidden card."""

    def legal_actions(self, state: StateT, seat: int, /) -> Sequence[ActionT]:
        """The only definition of legality: in a fixed order, and empty unless the seat may act.

        In a reaction the first action declines, and is what silence answers.
        """

    def apply(
        self, state: StateT, seat: int, action: ActionT, chance: Chance, /
    ) -> tuple[StateT, Sequence[Event]]:
        """The state after one of the seat's legal actions, and what happened."""

    def view(self, state: StateT, seat: int | None, /) -> ViewT:
        """All that a seat, or with `None` a spectator, may know.

        Built by naming what may be seen, never by deleting from the state.
        """

    def outcome(self, state: StateT, /) -> Places | None:
        """The places, once the match is over."""

    def sample(self, view: ViewT, known_events: Sequence[Event], chance: Chance, /) -> StateT:
        """An invented state that fits all that the viewer knows. Bots search only these."""

    def standing_answer(
        self, view: ViewT, actions: Sequence[ActionT], order: str, /
    ) -> ActionT | None:
        """What a standing order answers in a reaction, or `None` to ask the player."""


def known_to(seat: int | None, events: Sequence[Event]) -> tuple[Event, ...]:
    """The events as one seat, or a spectator, may know them."""
    return tuple(seen for event in events if (seen := event.seen_by(seat)) is not None)


def places_by(merits: Sequence[tuple[int, ...]]) -> Places:
    """Ranks the seats, given a tuple for each to compare. The greatest is first."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)
