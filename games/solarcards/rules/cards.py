"""The cards of every version, which are our own. Everywhere else a card is named by its id.

`cards.json` lists the bodies and the starter decks, and credits the source of each radius.
`budgets.json` has the prices. A released card never changes or leaves, so versions differ only in
their `CardPool`.
"""

from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import Final, Literal

import msgspec
from msgspec import Struct

from games.engine.text.translation import gettext_noop

Kind = Literal["star", "planet", "dwarf", "moon", "anomaly"]

STAR: Final = "star"
PLANET: Final = "planet"
DWARF: Final = "dwarf"
MOON: Final = "moon"
ANOMALY: Final = "anomaly"

ACCRETION: Final = "accretion"
CAPTURE: Final = "capture"
WORMHOLE: Final = "wormhole"
SLINGSHOT: Final = "slingshot"
BLACK_HOLE: Final = "black-hole"
ECLIPSE: Final = "eclipse"
NEBULA: Final = "nebula"
GRAVITY_LENS: Final = "gravity-lens"
TIME_DILATION: Final = "time-dilation"
BIG_BANG: Final = "big-bang"

HAND_SIZE = 5
DECK_SHAPE: dict[Kind, int] = {STAR: 1, PLANET: 5, DWARF: 3, MOON: 12, ANOMALY: 4}
DECK_SIZE = sum(DECK_SHAPE.values())


class Body(Struct, frozen=True):
    """A Star, Planet, Dwarf Planet or Moon."""

    id: str
    name: str
    body: str
    """The id that all editions of one body share, such as both Plutos. A deck holds each once."""
    kind: Kind
    radius_km: int
    """The mean radius, which is the volumetric mean for a body that is not round."""
    orbits: str | None
    source: str
    """Where the radius comes from: a key of `SOURCES`."""
    edition: str = ""
    since: int = 1
    """The first version of the game that has this card."""


class Anomaly(Struct, frozen=True):
    id: str
    name: str
    text: str
    since: int = 1

    @property
    def kind(self) -> Kind:
        return ANOMALY

    @property
    def body(self) -> str:
        """Its own id, since an anomaly has no editions. See `Body.body`."""
        return self.id


Card = Body | Anomaly


class Budget(Struct, frozen=True, eq=False):
    """What each card of a version costs, and the most that a deck may, at a table with a budget."""

    limit: int
    prices: Mapping[str, int]


class CardPool(Struct, frozen=True):
    """What one version of the game lets players bring."""

    cards: tuple[str, ...]
    """The cards that a deck may hold, in the standard order."""
    starters: Mapping[str, tuple[str, ...]]
    """Each starter deck's cards, in the standard order, by the deck's name."""
    budget: Budget | None = None
    former_starters: tuple[tuple[tuple[str, ...], ...], ...] = ()
    """The starter decks of each earlier version, in the same order as their successors."""


class _Catalogue(Struct, frozen=True):
    sources: dict[str, str]
    bodies: tuple[Body, ...]
    starter_decks: dict[int, dict[str, tuple[str, ...]]]
    """Under the first version that has them. Each set replaces the one before."""


_FOLDER = files("games.solarcards.rules")
BUDGETS_FILE = _FOLDER / "budgets.json"
_CATALOGUE = msgspec.json.decode((_FOLDER / "cards.json").read_bytes(), type=_Catalogue)
_BUDGETS = msgspec.json.decode(BUDGETS_FILE.read_bytes(), type=dict[int, Budget])
"""Under the first version that has each, like the starter decks."""
_ANOMALIES = (
    Anomaly(
        ACCRETION,
        gettext_noop("Accretion"),
        gettext_noop("Summon a Planet from your hand for free."),
    ),
    Anomaly(
        CAPTURE,
        gettext_noop("Capture"),
        gettext_noop("Summon a Dwarf Planet, or one or two Moons, from your hand for free."),
    ),
    Anomaly(
        WORMHOLE,
        gettext_noop("Wormhole"),
        gettext_noop("Your attack this turn may ignore the target’s defender."),
    ),
    Anomaly(
        SLINGSHOT,
        gettext_noop("Slingshot"),
        gettext_noop("Your attacker’s radius counts three times this turn."),
    ),
    Anomaly(
        BLACK_HOLE,
        gettext_noop("Black Hole"),
        gettext_noop(
            "Send an enemy card that has no defender to the graveyard, whatever its radius."
        ),
    ),
    Anomaly(
        ECLIPSE,
        gettext_noop("Eclipse"),
        gettext_noop("Your cards cannot be attacked until your next turn."),
    ),
    Anomaly(
        NEBULA,
        gettext_noop("Nebula"),
        gettext_noop(
            "Return a Star, Planet, Dwarf Planet or Moon from your graveyard to your hand."
        ),
    ),
    Anomaly(
        GRAVITY_LENS,
        gettext_noop("Gravity Lens"),
        gettext_noop("Take a card of your choice from your deck, then shuffle the deck."),
    ),
    Anomaly(
        TIME_DILATION,
        gettext_noop("Time Dilation"),
        gettext_noop("You may take a second action this turn. Only one may be an attack."),
    ),
    Anomaly(
        BIG_BANG,
        gettext_noop("Big Bang"),
        gettext_noop(
            "Each player chooses their hand or their table and puts those cards under their deck."
        ),
    ),
)

SOURCES = _CATALOGUE.sources
BODIES = {body.id: body for body in _CATALOGUE.bodies}
ANOMALIES = {anomaly.id: anomaly for anomaly in _ANOMALIES}
CARDS: dict[str, Card] = {**BODIES, **ANOMALIES}
"""In the standard order: by kind from Star to Anomaly, and bodies from the largest down."""

KIND: dict[str, Kind] = {card.id: card.kind for card in CARDS.values()}
BODY = {card.id: card.body for card in CARDS.values()}
RADIUS = {body.id: body.radius_km for body in BODIES.values()}
_RANK = {card: rank for rank, card in enumerate(CARDS)}


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """The cards in the standard order."""
    return tuple(sorted(cards, key=_RANK.__getitem__))


def of_kind(kind: Kind, cards: Iterable[str]) -> tuple[str, ...]:
    return tuple([card for card in cards if KIND[card] == kind])


def without(cards: Iterable[str], *unwanted: str) -> tuple[str, ...]:
    return tuple([card for card in cards if card not in unwanted])


def cards_of_version(version: int) -> tuple[str, ...]:
    return tuple(card.id for card in CARDS.values() if card.since <= version)


def starters_of_version(version: int) -> dict[str, tuple[str, ...]]:
    since = max(first for first in _CATALOGUE.starter_decks if first <= version)
    return {name: in_order(cards) for name, cards in _CATALOGUE.starter_decks[since].items()}


def pool_of_version(version: int) -> CardPool:
    priced = [first for first in _BUDGETS if first <= version]
    earlier = [first for first in _CATALOGUE.starter_decks if first < version]
    return CardPool(
        cards_of_version(version),
        starters_of_version(version),
        _BUDGETS[max(priced)] if priced else None,
        tuple(tuple(starters_of_version(first).values()) for first in earlier),
    )


POOL_V1 = pool_of_version(1)
POOL_V2 = pool_of_version(2)
STARTERS_V1 = POOL_V1.starters
NEWEST_PRICES = _BUDGETS[max(_BUDGETS)].prices
