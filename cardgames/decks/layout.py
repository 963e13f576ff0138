"""Arranges a deck and the card pool for the builder's templates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cardgames.decks.budget import Budget, budget_of, too_dear
from cardgames.decks.search import search
from games.engine.decks import Decks, DeckSection, PoolCard

ORDERS: dict[str, Callable[[PoolCard], Any]] = {
    "": lambda card: -card.size,
    "smallest": lambda card: card.size,
    "dearest": lambda card: -(card.price or 0),
    "cheapest": lambda card: card.price or 0,
    "name": lambda card: card.name.casefold(),
}


@dataclass(frozen=True)
class Filter:
    """Which cards of the pool show, and in what order. The fields are `FilterForm`'s."""

    q: str = ""
    kind: str = ""
    held: bool = False
    fits: bool = False
    order: str = ""


@dataclass(frozen=True)
class Tile:
    """One card of the pool, as the builder shows it."""

    card: PoolCard
    is_held: bool
    clash: str
    """Why the card cannot be added, or "" if it can."""
    fits: bool = True
    """Whether the deck could still keep within the price limit. A card can be added even if not."""


@dataclass(frozen=True)
class Section:
    """The deck's and the pool's cards of one kind."""

    kind: DeckSection
    held: list[PoolCard]
    tiles: list[Tile]
    """The pool's cards that pass the filter, in the filter's order."""

    @property
    def state(self) -> str:
        spare = len(self.held) - self.kind.needed
        return "over" if spare > 0 else "short" if spare < 0 else "full"


@dataclass(frozen=True)
class Layout:
    sections: list[Section]
    budget: Budget | None

    @property
    def held(self) -> int:
        return sum(len(section.held) for section in self.sections)

    @property
    def needed(self) -> int:
        return sum(section.kind.needed for section in self.sections)

    @property
    def has_room(self) -> bool:
        return any(section.state == "short" for section in self.sections)

    @property
    def shown(self) -> int:
        return sum(len(section.tiles) for section in self.sections)


def lay_out(decks: Decks, cards: Sequence[str], wanted: Filter) -> Layout:
    pool, dear = decks.pool(), too_dear(decks, cards)
    held = [card for card in pool if card.id in cards]
    held_ids = [card.id for card in held]
    found = search(decks, pool, wanted.q)
    shown = [card for card in found if wanted.kind in ("", card.kind)]
    shown = [card for card in shown if card.id in cards or not wanted.held]
    shown = [card for card in shown if card.id not in dear or not wanted.fits]
    shown.sort(key=ORDERS[wanted.order])
    tiles = [_tile(decks, held_ids, card, fits=card.id not in dear) for card in shown]
    return Layout(
        [
            Section(
                kind,
                [card for card in held if card.kind == kind.key],
                [tile for tile in tiles if tile.card.kind == kind.key],
            )
            for kind in decks.kinds()
        ],
        budget_of(decks, cards),
    )


def _tile(decks: Decks, held: Sequence[str], card: PoolCard, *, fits: bool) -> Tile:
    if card.id in held:
        return Tile(card, is_held=True, clash="")
    return Tile(card, is_held=False, clash=decks.clash(held, card.id), fits=fits)
