"""The cards that the rules page and the showcase draw."""

from msgspec import Struct

from games.engine.text.translation import gettext, gettext_noop
from games.solarcards.presenter.faces import Face, face
from games.solarcards.presenter.plans import PLANS
from games.solarcards.rules.cards import (
    CARDS,
    POOL_V1,
    CardPool,
    Kind,
    of_kind,
)
from games.solarcards.rules.prices import price_of

SHOWCASE = ("io", "black-hole", "earth", "sun", "saturn")
HEADINGS: dict[Kind, str] = {
    "star": gettext_noop("Stars"),
    "planet": gettext_noop("Planets"),
    "dwarf": gettext_noop("Dwarf Planets"),
    "moon": gettext_noop("Moons"),
    "anomaly": gettext_noop("Anomalies"),
}
CREDITS = (
    gettext_noop("JPL Solar System Dynamics, physical parameters"),
    gettext_noop("NASA NAIF pck00011.tpc (IAU 2015)"),
    gettext_noop("The Celestia project's catalogues"),
    gettext_noop("The Open Exoplanet Catalogue"),
)
"""The sources that `cards.json` names."""


class CardGroup(Struct, frozen=True):
    name: str
    faces: tuple[Face, ...]


class StarterDeck(Struct, frozen=True):
    name: str
    plan: str
    price: int | None
    faces: tuple[Face, ...]


class Gallery(Struct, frozen=True):
    showcase: tuple[Face, ...]
    by_id: dict[str, Face]
    kinds: tuple[CardGroup, ...]
    starter_decks: tuple[StarterDeck, ...]
    price_limit: int | None
    sources: tuple[str, ...]


def gallery(card_pool: CardPool = POOL_V1) -> Gallery:
    cards = card_pool.cards
    return Gallery(
        showcase=tuple(map(face, SHOWCASE)),
        by_id={card: face(card) for card in CARDS},
        kinds=tuple(_group(gettext(name), of_kind(kind, cards)) for kind, name in HEADINGS.items()),
        starter_decks=tuple(_starter_deck(name, card_pool) for name in card_pool.starters),
        price_limit=card_pool.budget.limit if card_pool.budget else None,
        sources=tuple(map(gettext, CREDITS)),
    )


def _starter_deck(name: str, card_pool: CardPool) -> StarterDeck:
    cards, budget = card_pool.starters[name], card_pool.budget
    return StarterDeck(
        name=gettext(name),
        plan=gettext(PLANS[name]) if PLANS.get(name) else "",
        price=price_of(cards, budget) if budget else None,
        faces=tuple(map(face, cards)),
    )


def _group(name: str, cards: tuple[str, ...]) -> CardGroup:
    return CardGroup(name, tuple(map(face, cards)))
