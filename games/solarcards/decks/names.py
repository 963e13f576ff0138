"""The names of cards and the headings of kinds, as deck lists write them."""

from games.engine.translation import gettext_noop
from games.solarcards.rules.cards import ANOMALY, BODIES, CARDS, DWARF, MOON, PLANET, STAR, Kind

HEADINGS: dict[Kind, str] = {
    STAR: gettext_noop("Star"),
    PLANET: gettext_noop("Planets"),
    DWARF: gettext_noop("Dwarf Planets"),
    MOON: gettext_noop("Moons"),
    ANOMALY: gettext_noop("Anomalies"),
}


def listed_name(card: str) -> str:
    """The name, with the edition unless the bare name means this card: `Pluto (Planet)`.

    It is never translated, so that a list can be read by anyone.
    """
    if card == CARDS[card].body:
        return CARDS[card].name
    return f"{BODIES[card].name} ({BODIES[card].edition})"
