"""Gives the deck builder its kinds, cards and prices, and completes a deck at random."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.decks import DeckSection, PoolCard
from games.engine.text.languages import in_every_language
from games.engine.text.translation import gettext
from games.solarcards.decks.names import HEADINGS, listed_name
from games.solarcards.decks.reader.typed_words import other_spellings
from games.solarcards.presenter.faces import face
from games.solarcards.rules.cards import (
    BODIES,
    DECK_SHAPE,
    KIND,
    POOL_V1,
    RADIUS,
    Budget,
    CardPool,
    in_order,
    of_kind,
    without,
)
from games.solarcards.rules.deck_legality import same_body
from games.solarcards.rules.names import body_name
from games.solarcards.rules.prices import affordable_rest, price_of


def kinds() -> tuple[DeckSection, ...]:
    return tuple(
        DeckSection(kind, gettext(HEADINGS[kind]), count) for kind, count in DECK_SHAPE.items()
    )


def pool(card_pool: CardPool = POOL_V1) -> tuple[PoolCard, ...]:
    return tuple(
        PoolCard(
            id=card,
            name=listed_name(card),
            kind=KIND[card],
            size=RADIUS.get(card, 0),
            about=_about(card),
            face=face(card),
            price=price([card], card_pool),
            other_names=(*(names[card] for names in _listed_names()), *other_spellings(card)),
        )
        for card in card_pool.cards
    )


@in_every_language
def _listed_names() -> dict[str, str]:
    return {card: listed_name(card) for card in KIND}


def price(cards: Sequence[str], card_pool: CardPool = POOL_V1) -> int | None:
    return price_of(cards, card_pool.budget) if card_pool.budget else None


def price_limit(card_pool: CardPool = POOL_V1) -> int | None:
    return card_pool.budget.limit if card_pool.budget else None


def size_label() -> str:
    return gettext("Radius")


def fill(cards: Sequence[str], chance: Chance, card_pool: CardPool = POOL_V1) -> tuple[str, ...]:
    """Adds random cards until each kind is full. It removes none, and adds none that clashes."""
    if card_pool.budget:
        return _fill_to_the_limit(cards, chance, card_pool.budget)
    deck = list(cards)
    for card in chance.shuffled(card_pool.cards):
        has_room = len(of_kind(KIND[card], deck)) < DECK_SHAPE[KIND[card]]
        if has_room and not same_body(deck, card):
            deck.append(card)
    return in_order(deck)


def _fill_to_the_limit(cards: Sequence[str], chance: Chance, budget: Budget) -> tuple[str, ...]:
    """Adds cards within the limit, and then trades them for dearer ones while the budget lasts."""
    prices, added = budget.prices, affordable_rest(cards, chance, budget)
    for card in chance.shuffled(prices):
        if alike := of_kind(KIND[card], added):
            cheapest = min(alike, key=prices.__getitem__)
            kept = without(added, cheapest)
            fits = price_of((*cards, *kept, card), budget) <= budget.limit
            if fits and prices[card] > prices[cheapest] and not same_body((*cards, *kept), card):
                added = [*kept, card]
    return in_order((*cards, *added))


def _about(card: str) -> str:
    printed = face(card)
    if card not in BODIES:
        return printed.text
    facts = {"kind": printed.subtitle, "radius": printed.radius}
    if orbits := BODIES[card].orbits:
        facts["orbits"] = body_name(orbits)
        # Translators: "orbits" is the name of the body that this one goes round.
        return gettext("%(kind)s. Radius: %(radius)s km. Orbits: %(orbits)s.") % facts
    return gettext("%(kind)s. Radius: %(radius)s km.") % facts
