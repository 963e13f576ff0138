"""The cards. Every card is a planet, and copies of a card are interchangeable.

No list of the boxed game's cards is public, so this deck is our own.
"""

from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct

from games.engine.text.translation import gettext_noop

Card = Literal[
    "dust-world",
    "drifter",
    "storm-world",
    "tidal-world",
    "void-world",
    "ocean-world",
    "frozen-world",
    "lava-world",
    "ember-world",
    "glass-world",
    "dark-world",
    "rogue-giant",
    "hungry-giant",
    "ringed-giant",
    "twin-giant",
    "dying-giant",
]
Trigger = Literal["fusion", "attraction", "reaction"]

DUST_WORLD: Final = "dust-world"
DRIFTER: Final = "drifter"
STORM_WORLD: Final = "storm-world"
TIDAL_WORLD: Final = "tidal-world"
VOID_WORLD: Final = "void-world"
OCEAN_WORLD: Final = "ocean-world"
FROZEN_WORLD: Final = "frozen-world"
LAVA_WORLD: Final = "lava-world"
EMBER_WORLD: Final = "ember-world"
GLASS_WORLD: Final = "glass-world"
DARK_WORLD: Final = "dark-world"
ROGUE_GIANT: Final = "rogue-giant"
HUNGRY_GIANT: Final = "hungry-giant"
RINGED_GIANT: Final = "ringed-giant"
TWIN_GIANT: Final = "twin-giant"
DYING_GIANT: Final = "dying-giant"


class Planet(Struct, frozen=True):
    """What is printed on a card. Its texts are translated where they are shown."""

    name: str
    mass: int
    copies: int
    trigger: Trigger
    text: str


PLANETS: dict[Card, Planet] = {
    DUST_WORLD: Planet(
        gettext_noop("Dust World"),
        mass=1,
        copies=5,
        trigger="fusion",
        text=gettext_noop("Draw two cards."),
    ),
    DRIFTER: Planet(
        gettext_noop("Drifter"),
        mass=1,
        copies=5,
        trigger="attraction",
        text=gettext_noop(
            "When you attract this planet, draw a card from the deck or the discard pile."
        ),
    ),
    STORM_WORLD: Planet(
        gettext_noop("Storm World"),
        mass=1,
        copies=4,
        trigger="fusion",
        text=gettext_noop("An opponent discards two cards at random."),
    ),
    TIDAL_WORLD: Planet(
        gettext_noop("Tidal World"),
        mass=1,
        copies=4,
        trigger="fusion",
        text=gettext_noop("Take a card at random from an opponent’s hand."),
    ),
    VOID_WORLD: Planet(
        gettext_noop("Void World"),
        mass=1,
        copies=4,
        trigger="reaction",
        text=gettext_noop("Fuse only right after another fusion: that fusion has no effect."),
    ),
    OCEAN_WORLD: Planet(
        gettext_noop("Ocean World"),
        mass=2,
        copies=5,
        trigger="fusion",
        text=gettext_noop("Draw three cards, then discard one."),
    ),
    FROZEN_WORLD: Planet(
        gettext_noop("Frozen World"),
        mass=2,
        copies=3,
        trigger="fusion",
        text=gettext_noop("Return an opponent’s planet to their hand."),
    ),
    LAVA_WORLD: Planet(
        gettext_noop("Lava World"),
        mass=2,
        copies=4,
        trigger="attraction",
        text=gettext_noop("When you attract this planet, an opponent discards a card at random."),
    ),
    EMBER_WORLD: Planet(
        gettext_noop("Ember World"),
        mass=2,
        copies=2,
        trigger="fusion",
        text=gettext_noop(
            "Draw a card of your choice that was in the discard pile before this one."
        ),
    ),
    GLASS_WORLD: Planet(
        gettext_noop("Glass World"),
        mass=2,
        copies=3,
        trigger="fusion",
        text=gettext_noop("Look at an opponent’s hand and draw a card of your choice from it."),
    ),
    DARK_WORLD: Planet(
        gettext_noop("Dark World"),
        mass=2,
        copies=2,
        trigger="reaction",
        text=gettext_noop("Fuse only right after another fusion: that fusion has no effect."),
    ),
    ROGUE_GIANT: Planet(
        gettext_noop("Rogue Giant"),
        mass=3,
        copies=3,
        trigger="fusion",
        text=gettext_noop("Destroy an opponent’s planet of any mass."),
    ),
    HUNGRY_GIANT: Planet(
        gettext_noop("Hungry Giant"),
        mass=3,
        copies=3,
        trigger="fusion",
        text=gettext_noop("Seize an opponent’s planet of mass 1: it joins your planets."),
    ),
    RINGED_GIANT: Planet(
        gettext_noop("Ringed Giant"),
        mass=3,
        copies=3,
        trigger="fusion",
        text=gettext_noop("Draw a card of your choice from the deck, then shuffle the deck."),
    ),
    TWIN_GIANT: Planet(
        gettext_noop("Twin Giant"),
        mass=3,
        copies=2,
        trigger="fusion",
        text=gettext_noop("Exchange hands with an opponent."),
    ),
    DYING_GIANT: Planet(
        gettext_noop("Dying Giant"),
        mass=3,
        copies=2,
        trigger="fusion",
        text=gettext_noop("Name a mass. Destroy every planet of that mass, yours too."),
    ),
}

CARDS: tuple[Card, ...] = tuple(PLANETS)
"""One of each kind, in the order that hands are sorted: the lightest first."""
DECK: tuple[Card, ...] = tuple(card for card in CARDS for _ in range(PLANETS[card].copies))
MASS: dict[Card, int] = {card: planet.mass for card, planet in PLANETS.items()}
CANCELS: tuple[Card, ...] = (VOID_WORLD, DARK_WORLD)
"""The cards that cancel a fusion, in the order that standing orders spend them."""

HAND_SIZE = 3
PLANETS_TO_WIN = 4
SEIZABLE_MASS = 1

_ORDER = {card: rank for rank, card in enumerate(CARDS)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def kinds(cards: Iterable[Card]) -> tuple[Card, ...]:
    """One of each kind among the cards, in the order that they first appear."""
    return tuple(dict.fromkeys(cards))


def without(cards: Iterable[Card], *taken: Card) -> tuple[Card, ...]:
    """The cards that are left when the first copy of each of `taken` has been removed."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
