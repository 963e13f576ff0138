"""SolarCards' side of `games.engine.decks.Decks`."""

from games.solarcards.decks.builder import kinds, pool, size_label
from games.solarcards.decks.fill import fill
from games.solarcards.decks.reader.deck_list import read, write
from games.solarcards.decks.starter_decks import allows_own, starters
from games.solarcards.rules.deck_legality import check, clash

__all__ = [
    "allows_own",
    "check",
    "clash",
    "fill",
    "kinds",
    "pool",
    "read",
    "size_label",
    "starters",
    "write",
]
