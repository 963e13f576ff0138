"""Finds the card or kind that some words name, and suggests cards for a misspelling."""

import re

from games.engine.name_matching import nearest, normalise
from games.solarcards.rules.cards import ANOMALY, CARDS, DWARF, MOON, PLANET, STAR, Kind

_KINDS: dict[Kind, str] = {
    STAR: "stars?",
    PLANET: "(exo)?planets?",
    DWARF: "dwarfs?|dwarves|dwarfplanets?",
    MOON: "moons?",
    ANOMALY: "anomaly|anomalies",
}


_NAMES = {card.id: card.name for card in CARDS.values() if card.id == card.body}
_BARE = {normalise(name): card for card, name in _NAMES.items()}


def card_named(words: str) -> str | None:
    """The card that a bare name means."""
    return _BARE.get(normalise(words)) or _BARE.get(normalise(words).removeprefix("the"))


def kind_named(words: str) -> Kind | None:
    spelt = normalise(words)
    return next((kind for kind, names in _KINDS.items() if re.fullmatch(names, spelt)), None)


def editions(card: str) -> list[str]:
    """Every card of this one's body. The first is the one that the bare name means."""
    body = CARDS[card].body
    return [body, *(other.id for other in CARDS.values() if other.body == body != other.id)]


def cards_near(words: str) -> list[str]:
    """The cards that these words may be a mistyping of. A remark in brackets is left out."""
    return nearest(re.split(r"[(\[]", words)[0] or words, _NAMES)
