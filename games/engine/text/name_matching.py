"""Fuzzy matching of typed text against card names, for the deck builder and for deck lists."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

MAX_SUGGESTIONS = 3
MAX_CACHED_NAMES = 2048
SHORTEST_PART = 4
# A shorter word with two typos is probably another word: Rigel is not a mistyped Ariel.
SHORTEST_WITH_TWO_TYPOS = 7
# A Korean keyboard shows a syllable's first consonant at the end of the one before, until its vowel
# is typed.
_AS_FIRST_CONSONANTS = str.maketrans("ᆨᆩᆫᆮᆯᆷᆸᆺᆻᆼᆽᆾᆿᇀᇁᇂ", "ᄀᄁᄂᄃᄅᄆᄇᄉᄊᄋᄌᄎᄏᄐᄑᄒ")


def normalise(words: str) -> str:
    """Normalises text for comparison: only letters and digits, without case or accents.

    A Hangul syllable becomes its letters, so a half-typed one matches, and a typo is one letter.
    """
    plain = unicodedata.normalize("NFKD", words).casefold().translate(_AS_FIRST_CONSONANTS)
    # The okina of Hawaiian is a modifier letter, and people type it as an apostrophe.
    return "".join(c for c in plain if c.isalnum() and unicodedata.category(c) != "Lm")


_normalise_name = lru_cache(maxsize=MAX_CACHED_NAMES)(normalise)


def nearest(words: str, names: Mapping[str, Iterable[str]]) -> list[str]:
    """The ids with a name that contains these words, or else is one or two typos away."""
    typed = normalise(words)
    keys = [(card, _normalise_name(name)) for card in names for name in dict.fromkeys(names[card])]
    containing = [(card, key) for card, key in keys if typed in key]
    if containing and len(typed) >= SHORTEST_PART:
        return _first_few(sorted(containing, key=lambda found: len(found[1])))
    for typos in (1, 2) if len(typed) >= SHORTEST_WITH_TWO_TYPOS else (1,):
        if near := [(card, key) for card, key in keys if _is_within(typos, typed, key)]:
            return _first_few(near)
    return []


def _first_few(found: Iterable[tuple[str, str]]) -> list[str]:
    return list(dict(found))[:MAX_SUGGESTIONS]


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
