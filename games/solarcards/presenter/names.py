"""The names of cards and kinds, and how radii and lists of cards are written."""

from collections.abc import Sequence

from games.engine.translation import gettext, gettext_noop, ngettext
from games.solarcards.rules.cards import ANOMALIES, BODIES, DWARF, MOON, PLANET, Kind

KIND_NAMES: dict[Kind, str] = {
    "star": gettext_noop("Star"),
    "planet": gettext_noop("Planet"),
    "dwarf": gettext_noop("Dwarf Planet"),
    "moon": gettext_noop("Moon"),
    "anomaly": gettext_noop("Anomaly"),
}


def name_of(card: str) -> str:
    return BODIES[card].name if card in BODIES else gettext(ANOMALIES[card].name)


def in_sentence(card: str) -> str:
    """The name as it reads inside a sentence, where the Sun and the Moon take an article."""
    with_article = {"sun": gettext("the Sun"), "moon": gettext("the Moon")}
    return with_article.get(card) or name_of(card)


def name_with_radius(name: str, radius: int) -> str:
    return gettext("%(card)s (%(radius)s km)") % {"card": name, "radius": with_commas(radius)}


def with_commas(number: int) -> str:
    return f"{number:,}"


def counted(count: int, kind: Kind) -> str:
    """A number of sacrifices, such as "3 Moons"."""
    phrases: dict[Kind, str] = {
        MOON: ngettext("%d Moon", "%d Moons", count),
        DWARF: ngettext("%d Dwarf Planet", "%d Dwarf Planets", count),
        PLANET: ngettext("%d Planet", "%d Planets", count),
    }
    return phrases[kind] % count


def listed(cards: Sequence[str]) -> str:
    *others, last = map(in_sentence, cards)
    if not others:
        return last
    return gettext("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}
