"""What a game offers when its players bring decks. A deck is a tuple of card ids."""

from collections.abc import Hashable, Sequence
from typing import Protocol

from msgspec import Struct

from games.engine.chance import Chance


class Starter(Struct, frozen=True):
    """A legal deck that everyone has."""

    name: str
    """Marked with `gettext_noop`."""
    cards: tuple[str, ...]


class Kind(Struct, frozen=True):
    """A part of a deck, which holds an exact number of cards."""

    key: str
    label: str
    """A heading for these cards, such as "Moons"."""
    needed: int


class PoolCard(Struct, frozen=True):
    """A card that a deck may hold."""

    id: str
    name: str
    """As a deck list writes it. No two cards share one."""
    kind: str
    size: int
    """What the pool is sorted by. The game's `size_label` names it."""
    about: str
    """A sentence or two on the card. A search looks here and in the name."""
    face: Hashable
    """What the game's `card.html` draws."""


class Reading(Struct, frozen=True):
    """What a deck list says. Whether that is a legal deck is for `Decks.check` to say."""

    title: str
    cards: tuple[str, ...]
    """Those that could be read, in the standard order."""
    problems: tuple[str, ...]
    """Each names a line and what is wrong with it."""
    notes: tuple[str, ...] = ()
    """Each names a line that was taken for something other than a card, and might be one."""


class Decks(Protocol):
    """Pure functions that answer in plain, translated text. A game's `decks` module is one."""

    def starters(self) -> Sequence[Starter]:
        """At least one. Bots play with these."""

    def allows_own(self, options: Sequence[str], /) -> bool:
        """Whether a table with these options takes decks other than the starters."""

    def kinds(self) -> Sequence[Kind]:
        """The parts of a deck, in the standard order."""

    def pool(self) -> Sequence[PoolCard]:
        """Every card, in the standard order."""

    def size_label(self) -> str:
        """What a card's `size` measures, such as "Radius"."""

    def check(self, cards: Sequence[str], /) -> Sequence[str]:
        """Why the deck cannot be brought to a table. The only definition of a legal deck."""

    def clash(self, cards: Sequence[str], card: str, /) -> str:
        """Why a card of the pool cannot lie in one deck with these, or "". Counts play no part."""

    def fill(self, cards: Sequence[str], chance: Chance, /) -> tuple[str, ...]:
        """These cards, and others for every empty place, in the standard order."""

    def read(self, text: str, /) -> Reading:
        """A deck list as a person typed or saved it."""

    def write(self, title: str, cards: Sequence[str], /) -> str:
        """The standard form of a deck list, from which `read` gets the same title and cards."""
