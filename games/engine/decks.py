"""The interface of a game whose players bring decks. A deck is a tuple of card ids."""

from collections.abc import Hashable, Sequence
from typing import Protocol

from msgspec import Struct

from games.engine.chance import Chance


class Starter(Struct, frozen=True):
    """A legal deck that everyone has."""

    name: str
    """Marked with `gettext_noop`."""
    cards: tuple[str, ...]
    plan: str = ""
    """One line on how it plays, marked with `gettext_noop`, or ""."""


class DeckSection(Struct, frozen=True):
    """A part of a deck, which holds an exact number of cards."""

    key: str
    label: str
    """A heading for these cards, such as "Moons"."""
    needed: int


class PoolCard(Struct, frozen=True):
    """A card that a deck may hold."""

    id: str
    name: str
    """As a deck list writes it, in the reader's language. No two cards share one."""
    kind: str
    size: int
    """What the pool is sorted by. The game's `size_label` names it."""
    about: str
    """A sentence or two on the card. A search looks here and in the name."""
    face: Hashable
    """What the game's `card.html` draws."""
    price: int | None = None
    """`None` in a version with no prices."""
    other_names: tuple[str, ...] = ()
    """Its name in each of the site's languages. A search looks here too."""


class ParsedDeckList(Struct, frozen=True):
    """A parsed deck list. `Decks.check` decides whether it is a legal deck."""

    title: str
    cards: tuple[str, ...]
    """The cards that could be read, in the standard order."""
    problems: tuple[str, ...]
    """Error messages, each with its line number."""
    notes: tuple[str, ...] = ()
    """Warnings about lines that were not read as cards, but might be meant as cards."""


class Decks(Protocol):
    """Pure functions whose text is plain and translated. A game's `decks` package has them.

    The standard order is the game's own fixed order of its cards.
    """

    def starters(self) -> Sequence[Starter]:
        """The starter decks, of which there is at least one. Bots play with these."""

    def successor(self, cards: Sequence[str], /) -> Starter | None:
        """The starter deck that replaces these cards, if they are an older version's starter."""

    def kinds(self) -> Sequence[DeckSection]:
        """The parts of a deck, in the standard order."""

    def pool(self) -> Sequence[PoolCard]:
        """Every card, in the standard order."""

    def size_label(self) -> str:
        """What a card's `size` measures, such as "Radius"."""

    def check(self, cards: Sequence[str], /) -> Sequence[str]:
        """Why no table takes the deck. The only definition of a legal deck."""

    def problems_at(self, cards: Sequence[str], options: Sequence[str], /) -> Sequence[str]:
        """Why a table with these options refuses the deck: by `check`, or else by an option."""

    def price(self, cards: Sequence[str], /) -> int | None:
        """The total price of any cards, or `None` in a version with no prices."""

    def price_limit(self) -> int | None:
        """The highest price of a deck at a table with a budget, or `None` with no prices."""

    def clash(self, cards: Sequence[str], card: str, /) -> str:
        """Why this card cannot share a deck with these, or "". It ignores the deck's size."""

    def fill(self, cards: Sequence[str], chance: Chance, /) -> tuple[str, ...]:
        """Completes a deck with random cards, and sorts it into the standard order.

        It keeps within the price limit whenever that is possible, and spends most of what is left.
        """

    def read(self, text: str, /) -> ParsedDeckList:
        """Parses a deck list that a person typed, pasted or uploaded, in any language."""

    def write(self, title: str, cards: Sequence[str], /) -> str:
        """The standard form of a list. In any language, `read` gets the same title and cards."""
