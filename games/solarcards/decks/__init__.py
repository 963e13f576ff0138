"""SolarCards' side of `games.engine.decks.Decks`."""

from games.solarcards.decks.filling import allows_own, fill, starters
from games.solarcards.decks.legality import check, clash

__all__ = ["allows_own", "check", "clash", "fill", "starters"]
