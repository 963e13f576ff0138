"""What happens in a match of Entropia.

`seat` is always who acts, and `target` the opponent that it is done to. Where an event holds a
secret, those who may not know it get the same event with that field empty.
"""

from games.engine.contract import Event
from games.entropia.rules.actions import Fuse
from games.entropia.rules.cards import Card


class RoundStarted(Event, frozen=True):
    """All the cards were shuffled. A `Dealt` for each seat follows."""

    round: int
    first: int
    rounds_to_win: int


class Dealt(Event, frozen=True):
    """A seat's first hand of a round, of which nobody else is told."""

    seat: int
    cards: tuple[Card, ...]

    def seen_by(self, seat: int | None) -> "Dealt | None":
        return self if seat == self.seat else None


class Drew(Event, frozen=True):
    """From the deck. A draw that a reshuffle interrupts makes one of these on each side of it."""

    seat: int
    count: int
    cards: tuple[Card, ...] = ()

    def seen_by(self, seat: int | None) -> "Drew":
        return self if seat == self.seat else Drew(self.seat, self.count)


class Reshuffled(Event, frozen=True):
    """The discard pile became the deck."""

    cards: tuple[Card, ...]
    """Sorted: everyone saw which cards they are, and nobody knows their new order."""


class TurnPassed(Event, frozen=True):
    """A seat had no card, and there was none to draw."""

    seat: int


class Attracted(Event, frozen=True):
    seat: int
    card: Card
    planets: int
    """How many the seat has now."""


class Annihilated(Event, frozen=True):
    seat: int
    card: Card
    target: int
    planet: Card


class Fused(Event, frozen=True):
    """A fusion was played and named its target. Nothing has come of it yet."""

    seat: int
    fusion: Fuse


class Passed(Event, frozen=True):
    """A seat answered a window without cancelling, whether or not it could have."""

    seat: int


class Cancelled(Event, frozen=True):
    """A seat fused `card` against the fusion or the cancel that `target` had just played."""

    seat: int
    card: Card
    target: int
    against: Card


class FusionStopped(Event, frozen=True):
    """The last window closed after an odd number of cancels."""

    seat: int
    card: Card


class FusionSaved(Event, frozen=True):
    """The last window closed after two, four or six cancels. The fusion's effect follows."""

    seat: int
    card: Card


class FoundNothing(Event, frozen=True):
    """A fusion met an empty hand, because its target had spent their last card on a cancel."""

    seat: int
    card: Card
    target: int


class ForcedDiscard(Event, frozen=True):
    """A Storm World or a Lava World made `target` discard these at random, in this order."""

    seat: int
    target: int
    cards: tuple[Card, ...]


class Discarded(Event, frozen=True):
    """The card that a seat chose to give up after an Ocean World."""

    seat: int
    card: Card


class TookFromDiscards(Event, frozen=True):
    """A seat took a card from the discard pile, by a Drifter or an Ember World."""

    seat: int
    card: Card


class HandSeen(Event, frozen=True):
    """A Glass World showed the target's hand to the seat. A `TookFromHand` follows."""

    seat: int
    target: int
    cards: tuple[Card, ...] = ()

    def seen_by(self, seat: int | None) -> "HandSeen":
        return self if seat in (self.seat, self.target) else HandSeen(self.seat, self.target)


class TookFromHand(Event, frozen=True):
    """A seat took the target's card: at random by a Tidal World, or by choice by a Glass World."""

    seat: int
    target: int
    at_random: bool
    card: Card | None = None

    def seen_by(self, seat: int | None) -> "TookFromHand":
        if seat in (self.seat, self.target):
            return self
        return TookFromHand(self.seat, self.target, self.at_random)


class DeckSearched(Event, frozen=True):
    """A Ringed Giant showed the deck to the seat. A `TookFromDeck` follows."""

    seat: int
    cards: tuple[Card, ...] = ()
    """Sorted."""

    def seen_by(self, seat: int | None) -> "DeckSearched":
        return self if seat == self.seat else DeckSearched(self.seat)


class TookFromDeck(Event, frozen=True):
    """A seat took the card of its choice, and the deck was shuffled."""

    seat: int
    card: Card | None = None

    def seen_by(self, seat: int | None) -> "TookFromDeck":
        return self if seat == self.seat else TookFromDeck(self.seat)


class HandsSwapped(Event, frozen=True):
    """A Twin Giant swapped two hands. `gave` was the seat's hand, and `got` the target's."""

    seat: int
    target: int
    gave: tuple[Card, ...] = ()
    got: tuple[Card, ...] = ()

    def seen_by(self, seat: int | None) -> "HandsSwapped":
        return self if seat in (self.seat, self.target) else HandsSwapped(self.seat, self.target)


class Returned(Event, frozen=True):
    """A Frozen World sent a planet back to its owner's hand."""

    seat: int
    target: int
    planet: Card


class Destroyed(Event, frozen=True):
    """A Rogue Giant or a Dying Giant destroyed one planet. A Dying Giant may hit its own seat."""

    seat: int
    target: int
    planet: Card


class Seized(Event, frozen=True):
    seat: int
    target: int
    planet: Card


class RoundWon(Event, frozen=True):
    """A seat won a round. A `RoundStarted` or a `MatchWon` follows."""

    seat: int
    round: int
    planets: tuple[Card, ...]
    rounds_won: int


class MatchWon(Event, frozen=True):
    seat: int


EVENT_TYPES = (
    RoundStarted,
    Dealt,
    Drew,
    Reshuffled,
    TurnPassed,
    Attracted,
    Annihilated,
    Fused,
    Passed,
    Cancelled,
    FusionStopped,
    FusionSaved,
    FoundNothing,
    ForcedDiscard,
    Discarded,
    TookFromDiscards,
    HandSeen,
    TookFromHand,
    DeckSearched,
    TookFromDeck,
    HandsSwapped,
    Returned,
    Destroyed,
    Seized,
    RoundWon,
    MatchWon,
)
