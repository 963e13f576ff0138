"""Compares what a person typed with the names of cards, for the builder and for deck lists."""

import unicodedata
from collections.abc import Mapping

MOST_SUGGESTIONS = 3
SHORTEST_PART = 4
# A shorter word with two slips is more probably another word: Rigel is no mistyped Ariel.
SHORTEST_WITH_TWO_SLIPS = 7


def key(words: str) -> str:
    """Letters and digits alone, without case or accents."""
    plain = unicodedata.normalize("NFKD", words).casefold()
    # The okina of Hawaiian is a modifier letter, and people type it as an apostrophe.
    return "".join(c for c in plain if c.isalnum() and unicodedata.category(c) != "Lm")


def nearest(words: str, names: Mapping[str, str]) -> list[str]:
    """The ids of the names that these words are part of, or else a slip or two away from."""
    spelt, keys = key(words), {card: key(name) for card, name in names.items()}
    holders = [card for card in keys if spelt in keys[card]]
    if holders and len(spelt) >= SHORTEST_PART:
        return sorted(holders, key=lambda card: len(keys[card]))[:MOST_SUGGESTIONS]
    for slips in (1, 2) if len(spelt) >= SHORTEST_WITH_TWO_SLIPS else (1,):
        if near := [card for card in keys if _is_within(slips, spelt, keys[card])]:
            return near[:MOST_SUGGESTIONS]
    return []


def _is_within(slips: int, one: str, other: str) -> bool:
    """Whether at most this many letters are missing, extra, wrong or swapped with the next."""
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    if not slips or one == other:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_is_within(slips - 1, *rest) for rest in rests)
