"""What happens in a match of Earthquake. Only the cards that a player draws are secret."""

from games.earthquake.rules.cards import Card, CardSet, Special
from games.engine.contract import Event


class Started(Event, frozen=True):
    """The match begins. A `Dealt` for each seat follows."""

    first: int
    target: int


class Dealt(Event, frozen=True):
    """A seat's first hand, of which nobody else is told."""

    seat: int
    cards: tuple[Card, ...]

    def seen_by(self, seat: int | None) -> "Dealt | None":
        return self if seat == self.seat else None


class SetsCleared(Event, frozen=True):
    """A seat's turn began, and its sets from last turn went to the discard pile."""

    seat: int
    sets: tuple[CardSet, ...]


class SetPlayed(Event, frozen=True):
    seat: int
    played: CardSet
    on_table: int
    """The cards of that suit on the table, this set included."""
    points: int


class SpecialPlayed(Event, frozen=True):
    seat: int
    card: Special
    points: int = 0
    swept: tuple[CardSet, ...] = ()
    """The sets that an Earthquake took off the table."""


class Drew(Event, frozen=True):
    """A draw that is interrupted by a reshuffle makes two of these, one on each side of it."""

    seat: int
    count: int
    cards: tuple[Card, ...] = ()
    """Sorted, and empty for everyone but the seat that drew them."""

    def seen_by(self, seat: int | None) -> "Drew":
        return self if seat == self.seat else Drew(self.seat, self.count)


class Reshuffled(Event, frozen=True):
    """The discard pile became the draw pile."""

    cards: tuple[Card, ...]
    """Sorted: everyone saw which cards they are, and nobody knows their new order."""


class TurnEnded(Event, frozen=True):
    """A seat chose to stop after a Time Warp."""

    seat: int


class RanOut(Event, frozen=True):
    """A turn ended by itself, because the seat had no legal play left."""

    seat: int
    clones: int
    """The cards still in hand. Their number is public, and only Clones cannot be played."""


class Won(Event, frozen=True):
    seat: int
    score: int


EVENT_TYPES = (
    Started,
    Dealt,
    SetsCleared,
    SetPlayed,
    SpecialPlayed,
    Drew,
    Reshuffled,
    TurnEnded,
    RanOut,
    Won,
)
