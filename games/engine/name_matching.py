"""Fuzzy matching of typed text against card names, for the deck builder and for deck lists."""

import unicodedata
from collections.abc import Mapping

MAX_SUGGESTIONS = 3
SHORTEST_PART = 4
# A shorter word with two typos is probably another word: Rigel is not a mistyped Ariel.
SHORTEST_WITH_TWO_TYPOS = 7


def normalise(words: str) -> str:
    """Normalises text for comparison: only letters and digits, without case or accents."""
    plain = unicodedata.normalize("NFKD", words).casefold()
    # The okina of Hawaiian is a modifier letter, and people type it as an apostrophe.
    return "".join(c for c in plain if c.isalnum() and unicodedata.category(c) != "Lm")


def nearest(words: str, names: Mapping[str, str]) -> list[str]:
    """The ids of the names that contain these words, or else are one or two typos away."""
    typed, keys = normalise(words), {card: normalise(name) for card, name in names.items()}
    containing = [card for card in keys if typed in keys[card]]
    if containing and len(typed) >= SHORTEST_PART:
        return sorted(containing, key=lambda card: len(keys[card]))[:MAX_SUGGESTIONS]
    for typos in (1, 2) if len(typed) >= SHORTEST_WITH_TWO_TYPOS else (1,):
        if near := [card for card in keys if _is_within(typos, typed, keys[card])]:
            return near[:MAX_SUGGESTIONS]
    return []


def _is_within(typos: int, one: str, other: str) -> bool:
    """Whether at most this many letters are missing, extra, wrong or swapped with the next."""
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    if not typos or one == other:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_is_within(typos - 1, *rest) for rest in rests)
