"""Plays a round of a trial in the background process.

That imports this module without setting Django up, so it imports no model.
"""

from games import registry
from games.engine import deck_trials


def play_round(slug: str, version: int, cards: tuple[str, ...], number: int) -> list[float]:
    # A game holds modules, which cannot be sent to another process, so it goes by name.
    return deck_trials.play_round(registry.get(slug, version), cards, number)
