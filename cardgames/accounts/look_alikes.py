"""Reduces a name to the keys by which it is compared, alike on every database.

Users' rows store these keys, so a change here needs a migration that makes them again.
"""

import unicodedata
from functools import lru_cache

from confusable_homoglyphs import categories, confusables

# Case is ignored, so these go further than Unicode's table, in which `i` is not `l`.
ASCII_LOOK_ALIKES = {"i": "l", "1": "l", "0": "o", "rn": "m", "vv": "w"}
# Russians often type their "yo" without its dots, and Turkish pairs the cases of `i` its own way.
SAME_LETTERS = {"\u0451": "\u0435", "\u0131": "i", "i\u0307": "i"}
# In other scripts, such as Thai, a mark is a vowel, and makes another name.
SCRIPTS_WITH_ACCENTS = {"ARABIC", "COMMON", "CYRILLIC", "GREEK", "HEBREW", "LATIN"}
# Unicode files these as letters, symbols or marks, but they draw nothing.
BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"


def folded(name: str) -> str:
    """Returns a key that is equal for one name in any case or normal form."""
    caseless = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return _replaced(caseless, SAME_LETTERS)


def name_key(name: str) -> str:
    """Returns a key that is equal for any two names that look alike, in whatever scripts."""
    return _replaced("".join(map(_prototype, without_accents(name))), ASCII_LOOK_ALIKES)


def bare_key(name: str) -> str:
    """Returns `name_key`, less spaces and punctuation."""
    letters = (each for each in without_accents(name) if unicodedata.category(each)[0] in "LMN")
    return name_key("".join(letters))


def read_alike(one: str, other: str) -> bool:
    """Whether two names differ only by case, accents, look-alikes, spacing or punctuation."""

    def key(name: str) -> str:
        return bare_key(name) or "".join(without_accents(name).split())

    # Some letters imitate one Latin letter as capitals, and another when small.
    return any(key(fold(one)) == key(fold(other)) for fold in (str, str.upper, str.casefold))


def without_accents(text: str) -> str:
    """Strips accents and invisible characters, and replaces forms such as full-width letters."""
    kept: list[str] = []
    for character in unicodedata.normalize("NFKD", text):
        is_mark = unicodedata.category(character) == "Mn"
        is_accent = is_mark and (not kept or script_of(kept[-1]) in SCRIPTS_WITH_ACCENTS)
        if not (is_accent or is_invisible(character)):
            kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept))


def is_invisible(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return is_selector or character in BLANKS or unicodedata.category(character) == "Cf"


def script_of(character: str) -> str:
    """Such as `LATIN`. It is `COMMON` or `INHERITED` for one that several scripts use."""
    return str(categories.alias(character))


def _replaced(text: str, replacements: dict[str, str]) -> str:
    for old, new in replacements.items():
        text = text.replace(old, new)
    return text


@lru_cache(maxsize=4096)
def _prototype(character: str) -> str:
    """One stand-in for all that look like this character in either case. ASCII is preferred."""
    if character.isascii():
        return character.lower()
    twins = _twins(character)
    in_any_case = {t for each in twins for t in _twins(each.lower()) | _twins(each.upper())}
    for group in (twins, in_any_case):
        # The table spells a letter with a stroke as the plain letter and a mark.
        plain = map(without_accents, group)
        if readings := [each.lower() for each in plain if each.isascii() and each.isalnum()]:
            return min(readings)
    return min(each.lower() for each in in_any_case)


def _twins(text: str) -> set[str]:
    """All that Unicode finds confusable with it. The table links each to their one prototype."""
    near = _linked(text) | {text}
    return near.union(*map(_linked, near))


def _linked(text: str) -> set[str]:
    # The library wraps right-to-left characters in direction marks.
    keys = (text, f"\u200e{text}\u200e")
    found = (twin for key in keys for twin in confusables.confusables_data.get(key, ()))
    return {twin["c"].strip("\u200e") for twin in found}
