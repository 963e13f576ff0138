"""Which card or kind some words name, however they are spelt, and which card they nearly name."""

import re
import unicodedata
from difflib import SequenceMatcher

from games.solarcards.cards import ANOMALY, CARDS, DWARF, MOON, PLANET, STAR, Kind

NEAR = 0.7
"""From this likeness on, some words are more probably a mistyped card than anything else."""
FAINT = 0.5
MOST_SUGGESTIONS = 3

_LONGEST_TYPO = 60
_KINDS: dict[Kind, str] = {
    STAR: "stars?",
    PLANET: "(exo)?planets?",
    DWARF: "dwarfs?|dwarves|dwarfplanets?",
    MOON: "moons?",
    ANOMALY: "anomaly|anomalies",
}


def key(words: str) -> str:
    """Letters and digits alone, without case or accents."""
    plain = unicodedata.normalize("NFKD", words).casefold()
    # The okina of Hi'iaka's proper spelling is a modifier letter.
    return "".join(c for c in plain if c.isalnum() and unicodedata.category(c) != "Lm")


_BARE = {key(card.name): card.id for card in CARDS.values() if card.id == card.body}


def card_named(words: str) -> str | None:
    """The card that a bare name means."""
    return _BARE.get(key(words)) or _BARE.get(key(words).removeprefix("the"))


def kind_named(words: str) -> Kind | None:
    spelt = key(words)
    return next((kind for kind, names in _KINDS.items() if re.fullmatch(names, spelt)), None)


def editions(card: str) -> list[str]:
    """Every card of this one's body. The first is the one that the bare name means."""
    body = CARDS[card].body
    return [body, *(other.id for other in CARDS.values() if other.body == body != other.id)]


def nearest(words: str, at_least: float = FAINT) -> list[str]:
    """The cards whose names are most like these words: several if they tie."""
    spelt = (key(re.split(r"[(\[]", words)[0]) or key(words))[:_LONGEST_TYPO]
    likeness = {card: _likeness(spelt, name) for name, card in _BARE.items()}
    best = max(*likeness.values(), at_least)
    return [card for card in likeness if likeness[card] == best][:MOST_SUGGESTIONS]


def _likeness(spelt: str, name: str) -> float:
    ratio = SequenceMatcher(None, spelt, name).ratio()
    # In a short name, one wrong letter or a swapped pair costs the ratio too much.
    wrong = sum(a != b for a, b in zip(spelt, name, strict=False))
    is_slip = len(spelt) == len(name) and (wrong == 1 or sorted(spelt) == sorted(name))
    is_start = len(spelt) > 3 and name.startswith(spelt)
    return NEAR + (1 - NEAR) * ratio if is_slip or is_start else ratio
