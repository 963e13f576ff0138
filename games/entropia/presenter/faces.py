"""What is printed on each card. `card.html` draws a `Face` with the pictures in `art.html`."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from games.engine.text.translation import cached_per_language, gettext, gettext_noop, pgettext
from games.engine.text.wording import quoted
from games.entropia.rules.cards import PLANETS, Card, Trigger

TRIGGERS: dict[Trigger, str] = {
    # Translators: This and the next two say on a card's face when its text happens.
    "fusion": gettext_noop("Fusion"),
    "attraction": gettext_noop("Attraction"),
    "reaction": gettext_noop("Reaction"),
}
GISTS: dict[Card, str] = {
    # Translators: This and the next fifteen sum up a card on its face, in two short lines.
    "dust-world": gettext_noop("Draw 2"),
    "drifter": gettext_noop("Draw 1"),
    "storm-world": gettext_noop("Rival drops 2"),
    "tidal-world": gettext_noop("Steal a card"),
    "void-world": gettext_noop("Cancel a fusion"),
    "ocean-world": gettext_noop("Draw 3, drop 1"),
    "frozen-world": gettext_noop("Return a planet"),
    "lava-world": gettext_noop("Rival drops 1"),
    "ember-world": gettext_noop("Search discards"),
    "glass-world": gettext_noop("Look and steal"),
    "dark-world": gettext_noop("Cancel a fusion"),
    "rogue-giant": gettext_noop("Destroy a planet"),
    "hungry-giant": gettext_noop("Seize mass 1"),
    "ringed-giant": gettext_noop("Search deck"),
    "twin-giant": gettext_noop("Swap hands"),
    "dying-giant": gettext_noop("All lose planets"),
}


class Face(Struct, frozen=True, cache_hash=True):
    picture: str
    name: str = ""
    mass: int = 0
    trigger: str = ""
    kind: str = ""
    """The trigger, in the reader's language."""
    gist: str = ""
    """The text in two or three words, which fit a card in a phone's hand."""
    text: str = ""
    is_globe: bool = False
    """Whether only the planet and its mass are drawn, as in orbit."""
    is_lost: bool = False
    """Whether it is drawn struck out, so that nobody takes it for a card that was played."""

    @property
    def label(self) -> str:
        return gettext("%(name)s, mass %(mass)d") % {"name": self.name, "mass": self.mass}


BACK = Face("back")


@cached_per_language
def face_of(card: Card) -> Face:
    planet = PLANETS[card]
    kind, gist, text = map(gettext, (TRIGGERS[planet.trigger], GISTS[card], planet.text))
    return Face(card, printed_name(card), planet.mass, planet.trigger, kind, gist, text)


def faces_of(cards: Iterable[Card]) -> tuple[Face, ...]:
    return tuple(map(face_of, cards))


def globe_of(card: Card) -> Face:
    return replace(face_of(card), is_globe=True)


def lost_face_of(card: Card) -> Face:
    return replace(
        face_of(card), gist=pgettext("stamp on a card", "Discarded"), text="", is_lost=True
    )


def printed_name(card: Card) -> str:
    return gettext(PLANETS[card].name)


@cached_per_language
def name_of(card: Card) -> str:
    """The name as it reads inside a sentence."""
    return quoted(printed_name(card))


def listed(cards: Iterable[Card]) -> str:
    """Such as "Drifter ×2, Void World"."""
    names = (name_of(card) + (f" ×{n}" if n > 1 else "") for card, n in Counter(cards).items())
    # Translators: Stands in place of a list of cards' names, as in "You gave no cards".
    return ", ".join(names) or pgettext("empty list", "no cards")
