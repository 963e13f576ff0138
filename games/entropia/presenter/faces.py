"""What is printed on each card. `card.html` draws a `Face` with the pictures in `art.html`."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from games.engine.translation import gettext, gettext_noop
from games.entropia.rules.cards import PLANETS, Card, Trigger

TRIGGERS: dict[Trigger, str] = {
    "fusion": gettext_noop("Fusion"),
    "attraction": gettext_noop("Attraction"),
    "reaction": gettext_noop("Reaction"),
}


class Face(Struct, frozen=True, cache_hash=True):
    picture: str
    name: str = ""
    mass: int = 0
    trigger: str = ""
    kind: str = ""
    """The trigger, in the reader's language."""
    text: str = ""

    @property
    def label(self) -> str:
        return gettext("%(name)s, mass %(mass)d") % {"name": self.name, "mass": self.mass}


BACK = Face("back")


def face_of(card: Card) -> Face:
    planet = PLANETS[card]
    kind, text = gettext(TRIGGERS[planet.trigger]), gettext(planet.text)
    return Face(card, name_of(card), planet.mass, planet.trigger, kind, text)


def name_of(card: Card) -> str:
    return gettext(PLANETS[card].name)


def listed(cards: Iterable[Card]) -> str:
    """Such as "Drifter ×2, Void World"."""
    names = (name_of(card) + (f" ×{n}" if n > 1 else "") for card, n in Counter(cards).items())
    return ", ".join(names) or gettext("no cards")
