"""SolarCards' implementation of the `Decks` protocol: the builder's data and the list reader."""

from games.solarcards.decks.builder import fill, kinds, pool, size_label, starters
from games.solarcards.decks.reader.deck_list import read, write
from games.solarcards.rules.deck_legality import check, clash
from games.solarcards.rules.setup import allows_own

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
