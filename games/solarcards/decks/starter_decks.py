"""Gives the starter decks their plans, and finds the one that replaces an older version's."""

from collections.abc import Sequence

from games.engine.decks import Starter
from games.solarcards.presenter.plans import PLANS
from games.solarcards.rules.cards import POOL_V1, CardPool


def starters(card_pool: CardPool = POOL_V1) -> tuple[Starter, ...]:
    return tuple(
        Starter(name, cards, PLANS.get(name, "")) for name, cards in card_pool.starters.items()
    )


def successor(cards: Sequence[str], card_pool: CardPool = POOL_V1) -> Starter | None:
    """Each starter deck replaces those at its own place in the earlier versions' lists."""
    for former in card_pool.former_starters:
        for old, new in zip(former, starters(card_pool), strict=True):
            if sorted(cards) == sorted(old) != sorted(new.cards):
                return new
    return None
