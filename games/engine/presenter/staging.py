"""The types with which a game says what a move looks like. The site's script plays them.

A move is staged as a sequence of beats, and a beat's effects run together. An effect names a
*place*: a word in a `data-place` attribute of the board, the hand or a `Picture`. Where a place has
several words, the first that is on the page is used. If none is, cards go to the centre.
"""

from collections.abc import Hashable, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from games.engine.contract import Event

CENTRE = "centre"
"""The place where a card is held large."""

Sound = Literal["lay", "score", "destroy", "cancel"]


class Face(Hashable, Protocol):
    """What a game's `card.html` draws."""

    @property
    def name(self) -> str: ...


class Effect(Struct, frozen=True):
    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Hold(Effect, frozen=True):
    """Cards come from a place, and are held large. From the centre, they stay as they were."""

    faces: tuple[Face, ...]
    source: str = CENTRE


class Fly(Effect, frozen=True):
    """Cards travel from one place to another."""

    faces: tuple[Face, ...]
    source: str
    target: str


class Line(Effect, frozen=True):
    """An arrow between two places, with a few characters on it, such as "3 > 2"."""

    source: str
    target: str
    label: str = ""


class Mark(Effect, frozen=True):
    """Sets `data-mark` on everything at a place. The site styles `lit`, and a game its own."""

    place: str
    style: str = "lit"


class Shatter(Effect, frozen=True):
    """Everything at a place breaks up. Its beat must be `is_before`."""

    place: str


class Count(Effect, frozen=True):
    """The number at a place counts up to what it says, from `by` less."""

    place: str
    by: int


class Picture(Effect, frozen=True):
    """Lays `templates/games/<slug>/<template>.html` over the table, with `value` as its context."""

    template: str
    value: Hashable = None


class Beat(Struct, frozen=True, cache_hash=True):
    """One step of a move's staging."""

    milliseconds: int
    effects: tuple[Effect, ...]
    caption: str = ""
    """A few words that name nobody, such as "Draw 4 cards"."""
    seat: int | None = None
    """Whose name stands before the caption."""
    sound: Sound | None = None
    is_before: bool = False
    """Whether it is played on the table as it was before the move, as are all earlier beats."""


class Staging(Protocol):
    """Pure functions of the events that a reader may know, in a game's `presenter/staging.py`."""

    def beats(self, events: Sequence[Event], seat: int | None, /) -> Sequence[Beat]:
        """What one move looks like from a seat. No seat's beats last longer than a spectator's.

        The events may include the referee's, which a game ignores.
        """

    def cards(self, event: Event, /) -> Sequence[Face]:
        """The cards that the event's sentence names, which the log and the recap show."""

    def is_outcome(self, event: Event, /) -> bool:
        """Whether the recap tells this even to its own seat, which could not have foreseen it.

        It leaves out the rest of a reader's own move and own secrets, such as their draws.
        """


def milliseconds_of(beats: Sequence[Beat]) -> int:
    return sum(beat.milliseconds for beat in beats)
