"""SolarCards' side of `games.engine.decks.Decks`."""

from games.solarcards.decks.browsing import kinds, pool, size_label
from games.solarcards.decks.filling import allows_own, fill, starters
from games.solarcards.decks.legality import check, clash
from games.solarcards.decks.reading import read, write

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
