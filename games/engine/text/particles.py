"""Fills a sentence's slots, and chooses each Korean particle by the name that comes before it."""

import re
import unicodedata
from collections.abc import Mapping

# As a catalogue writes each, and then its forms after a consonant and after a vowel.
PARTICLES = {
    "을(를)": ("을", "를"),
    "이(가)": ("이", "가"),
    "은(는)": ("은", "는"),
    "(으)로": ("으로", "로"),
}
AFTER_A_SLOT = re.compile(rf"(%\((\w+)\)s)({'|'.join(map(re.escape, PARTICLES))})")
CLOSING_REMARKS = re.compile(r"(?:\s*\([^()]*\))+$")
DIGITS_ALOUD = str.maketrans("0123456789", "영일이삼사오육칠팔구")
FINAL_L = "\N{HANGUL JONGSEONG RIEUL}"


def fill(sentence: str, slots: Mapping[str, object]) -> str:
    """`sentence % slots`, in which "%(card)s을(를)" gives "지구를" or "금성을"."""

    def choose(found: re.Match[str]) -> str:
        slot, key, particle = found.groups()
        return slot + _form_after(str(slots[key]), particle)

    return AFTER_A_SLOT.sub(choose, sentence) % slots


def _form_after(name: str, particle: str) -> str:
    after_consonant, after_vowel = PARTICLES[particle]
    final = _final_consonant(name)
    is_like_a_vowel = final == FINAL_L and particle == "(으)로"
    return after_consonant if final and not is_like_a_vowel else after_vowel


def _final_consonant(name: str) -> str:
    """A closing remark in brackets is not read out. A Latin letter counts as a vowel."""
    spoken = CLOSING_REMARKS.sub("", name).translate(DIGITS_ALOUD)
    return unicodedata.normalize("NFD", spoken[-1:])[2:]
