"""The names of cards and the headings of kinds, as deck lists write them."""

from games.engine.text.translation import gettext_noop, pgettext
from games.solarcards.rules.cards import ANOMALY, CARDS, DWARF, MOON, PLANET, STAR, Kind
from games.solarcards.rules.deck_legality import full_name
from games.solarcards.rules.names import name_of

HEADINGS: dict[Kind, str] = {
    STAR: gettext_noop("Star"),
    PLANET: gettext_noop("Planets"),
    DWARF: gettext_noop("Dwarf Planets"),
    MOON: gettext_noop("Moons"),
    ANOMALY: gettext_noop("Anomalies"),
}


def listed_name(card: str) -> str:
    """The name, with the edition unless the bare name means this card: `Pluto (Planet)`."""
    return name_of(card) if card == CARDS[card].body else full_name(card)


def title_label() -> str:
    # Translators: Begins an exported deck list, as in "Name: Big moons". It has no colon itself.
    return pgettext("of a deck", "Name")
