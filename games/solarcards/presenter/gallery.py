"""The cards that the rules page and the showcase draw."""

from msgspec import Struct

from games.engine.translation import gettext, gettext_noop
from games.solarcards.presenter.faces import Face, face
from games.solarcards.rules.cards import (
    CARDS,
    POOL_V1,
    SOURCES,
    CardPool,
    Kind,
    of_kind,
)

SHOWCASE = ("io", "black-hole", "earth", "sun", "saturn")
HEADINGS: dict[Kind, str] = {
    "star": gettext_noop("Stars"),
    "planet": gettext_noop("Planets"),
    "dwarf": gettext_noop("Dwarf Planets"),
    "moon": gettext_noop("Moons"),
    "anomaly": gettext_noop("Anomalies"),
}


class CardGroup(Struct, frozen=True):
    name: str
    faces: tuple[Face, ...]


class Gallery(Struct, frozen=True):
    showcase: tuple[Face, ...]
    by_id: dict[str, Face]
    kinds: tuple[CardGroup, ...]
    starter_decks: tuple[CardGroup, ...]
    sources: tuple[str, ...]


def gallery(card_pool: CardPool = POOL_V1) -> Gallery:
    cards = card_pool.cards
    return Gallery(
        showcase=tuple(map(face, SHOWCASE)),
        by_id={card: face(card) for card in CARDS},
        kinds=tuple(_group(gettext(name), of_kind(kind, cards)) for kind, name in HEADINGS.items()),
        starter_decks=tuple(_group(name, deck) for name, deck in card_pool.starters.items()),
        sources=tuple(SOURCES.values()),
    )


def _group(name: str, cards: tuple[str, ...]) -> CardGroup:
    return CardGroup(name, tuple(map(face, cards)))
