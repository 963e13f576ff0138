"""Gives the deck builder its starter decks, kinds and cards, and completes a deck at random."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.decks import DeckSection, PoolCard, Starter
from games.engine.translation import gettext
from games.solarcards.decks.names import HEADINGS, listed_name
from games.solarcards.presenter.faces import face
from games.solarcards.rules.cards import (
    BODIES,
    DECK_SHAPE,
    KIND,
    POOL_V1,
    RADIUS,
    CardPool,
    in_order,
    of_kind,
)
from games.solarcards.rules.deck_legality import same_body


def starters(card_pool: CardPool = POOL_V1) -> tuple[Starter, ...]:
    return tuple(Starter(name, cards) for name, cards in card_pool.starters.items())


def kinds() -> tuple[DeckSection, ...]:
    return tuple(
        DeckSection(kind, gettext(HEADINGS[kind]), count) for kind, count in DECK_SHAPE.items()
    )


def pool(card_pool: CardPool = POOL_V1) -> tuple[PoolCard, ...]:
    return tuple(
        PoolCard(card, listed_name(card), KIND[card], RADIUS.get(card, 0), _about(card), face(card))
        for card in card_pool.cards
    )


def size_label() -> str:
    return gettext("Radius")


def fill(cards: Sequence[str], chance: Chance, card_pool: CardPool = POOL_V1) -> tuple[str, ...]:
    """Adds random cards until each kind is full. It removes none, and adds none that clashes."""
    deck = list(cards)
    for card in chance.shuffled(card_pool.cards):
        has_room = len(of_kind(KIND[card], deck)) < DECK_SHAPE[KIND[card]]
        if has_room and not same_body(deck, card):
            deck.append(card)
    return in_order(deck)


def _about(card: str) -> str:
    printed = face(card)
    if card not in BODIES:
        return printed.text
    facts = {"kind": printed.subtitle, "radius": printed.radius, "orbits": BODIES[card].orbits}
    if BODIES[card].orbits:
        return gettext("%(kind)s. Radius: %(radius)s km. Orbits: %(orbits)s.") % facts
    return gettext("%(kind)s. Radius: %(radius)s km.") % facts
