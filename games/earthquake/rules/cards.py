"""The cards, and what a set of them scores. Cards of a kind are interchangeable."""

from collections.abc import Iterable
from itertools import repeat
from typing import Final, Literal, get_args

from msgspec import Struct

Suit = Literal["skeleton", "wizard", "elf", "goblin", "soldier"]
Special = Literal["earthquake", "opportunity", "prosper", "time-warp"]
Card = Literal[Suit, "clone", Special]

CLONE: Final = "clone"
EARTHQUAKE: Final = "earthquake"
OPPORTUNITY: Final = "opportunity"
PROSPER: Final = "prosper"
TIME_WARP: Final = "time-warp"

SUITS: tuple[Suit, ...] = get_args(Suit)
SPECIALS: tuple[Special, ...] = get_args(Special)
CARDS: tuple[Card, ...] = (*SUITS, CLONE, *SPECIALS)
"""One of each kind, in the order that hands are sorted."""

DECK: tuple[Card, ...] = tuple(card for card in CARDS for _ in range(12 if card in SUITS else 2))

HAND_SIZE = 7
PLAYS_PER_TURN = 2
PROSPER_POINTS = 5
OPPORTUNITY_DRAWS = 4

_ORDER = {card: rank for rank, card in enumerate(CARDS)}


class CardSet(Struct, frozen=True):
    """One or more real cards of a suit, and the Clones that joined them."""

    suit: Suit
    real: int
    clones: int = 0

    @property
    def size(self) -> int:
        return self.real + self.clones

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*repeat(self.suit, self.real), *clones(self.clones))


def clones(count: int) -> tuple[Card, ...]:
    return tuple(repeat(CLONE, count))


def count_of(suit: Suit, table: Iterable[CardSet]) -> int:
    """How many cards on the table count as this suit, Clones included."""
    return sum(laid.size for laid in table if laid.suit == suit)


def points_for(played: CardSet, table: Iterable[CardSet]) -> int:
    """What a set scores when it joins the sets that are already on the table."""
    return played.size * (count_of(played.suit, table) + played.size)


def cards_in(sets: Iterable[CardSet]) -> tuple[Card, ...]:
    return tuple(card for laid in sets for card in laid.cards)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Iterable[Card], taken: Iterable[Card]) -> tuple[Card, ...]:
    """The cards that are left when each of `taken` has been removed once."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
