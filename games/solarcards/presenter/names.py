"""The names of kinds, and how cards, radii and lists of cards are written in a sentence."""

from collections.abc import Sequence

from games.engine.text.translation import cached_per_language, gettext, gettext_noop, pgettext
from games.engine.text.wording import all_of, in_digit_groups, quoted
from games.solarcards.rules.cards import Kind
from games.solarcards.rules.names import name_of

KIND_NAMES: dict[Kind, str] = {
    "star": gettext_noop("Star"),
    "planet": gettext_noop("Planet"),
    "dwarf": gettext_noop("Dwarf Planet"),
    # Translators: The kind of card: any natural satellite, and not Earth's.
    "moon": gettext_noop("Moon"),
    "anomaly": gettext_noop("Anomaly"),
}


def named(card: str) -> str:
    """The name as it reads inside a sentence, after a possessive or for an anomaly."""
    return quoted(name_of(card))


@cached_per_language
def in_sentence(card: str) -> str:
    """The name as it reads inside a sentence, where the Sun and the Moon take an article."""
    match card:
        case "sun":
            # Translators: In a language with no articles, this is the plain name.
            return quoted(pgettext("celestial body", "the Sun"))
        case "moon":
            # Translators: In a language with no articles, this is the plain name.
            return quoted(pgettext("celestial body", "the Moon"))
    return named(card)


def name_with_radius(name: str, radius: int) -> str:
    return gettext("%(card)s (%(radius)s km)") % {"card": name, "radius": in_digit_groups(radius)}


def listed(cards: Sequence[str]) -> str:
    return all_of(map(in_sentence, cards))
