"""Finishing a deck by chance."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.solarcards.rules.cards import CARDS, DECK_SHAPE, KIND, in_order, of_kind
from games.solarcards.rules.deck_legality import same_body


def fill(cards: Sequence[str], chance: Chance) -> tuple[str, ...]:
    """Takes no card away, and adds none that clashes or that its kind has no room for."""
    deck = list(cards)
    for card in chance.shuffled(CARDS):
        has_room = len(of_kind(KIND[card], deck)) < DECK_SHAPE[KIND[card]]
        if has_room and not same_body(deck, card):
            deck.append(card)
    return in_order(deck)
