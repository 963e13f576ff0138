"""The decks that everyone has, and the table option that allows no others."""

from collections.abc import Sequence

from games.engine.decks import Starter
from games.solarcards.rules.cards import STARTER_DECKS

STARTER_DECKS_ONLY = "starter-decks"


def starters() -> tuple[Starter, ...]:
    return tuple(Starter(name, cards) for name, cards in STARTER_DECKS.items())


def allows_own(options: Sequence[str]) -> bool:
    return STARTER_DECKS_ONLY not in options
