"""The starter decks, and finishing a deck by chance."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.decks import Starter
from games.solarcards.cards import CARDS, DECK_SHAPE, KIND, STARTER_DECKS, in_order, of_kind
from games.solarcards.decks.legality import same_body

STARTER_DECKS_ONLY = "starter-decks"
"""The key of the table option that keeps built decks away."""


def starters() -> tuple[Starter, ...]:
    return tuple(Starter(name, cards) for name, cards in STARTER_DECKS.items())


def allows_own(options: Sequence[str]) -> bool:
    return STARTER_DECKS_ONLY not in options


def fill(cards: Sequence[str], chance: Chance) -> tuple[str, ...]:
    """Takes no card away, and adds none that clashes or that its kind has no room for."""
    deck = list(cards)
    for card in chance.shuffled(CARDS):
        has_room = len(of_kind(KIND[card], deck)) < DECK_SHAPE[KIND[card]]
        if has_room and not same_body(deck, card):
            deck.append(card)
    return in_order(deck)
