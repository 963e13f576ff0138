"""SolarCards' implementation of the `Decks` protocol: the builder's data and the list reader."""

from games.solarcards.decks.builder import fill, kinds, pool, price, price_limit, size_label
from games.solarcards.decks.reader.deck_list import read, write
from games.solarcards.decks.starter_decks import starters, successor
from games.solarcards.rules.deck_legality import check, clash
from games.solarcards.rules.setup import problems_at

__all__ = [
    "check",
    "clash",
    "fill",
    "kinds",
    "pool",
    "price",
    "price_limit",
    "problems_at",
    "read",
    "size_label",
    "starters",
    "successor",
    "write",
]
