"""Validates and normalises names and display names.

A name identifies a player, and goes into addresses. A display name is free text.
"""

import re
import unicodedata
from itertools import groupby

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cardgames.accounts.look_alikes import BLANKS, is_invisible, script_of, without_accents
from cardgames.accounts.reserved_names import refuse_reserved, site_names

MAX_NAME_LENGTH = 30
MAX_DISPLAY_NAME_LENGTH = 40
# A name as part of a route. PostgreSQL raises an error if it is asked to look for a NUL.
NAME_IN_PATH = r"(?P<name>[^/\x00]+)"

# The mixes that UTS 39 allows at its "highly restrictive" level.
SCRIPT_MIXES = (
    {"LATIN", "HAN", "HANGUL"},
    {"LATIN", "HAN", "HIRAGANA", "KATAKANA"},
    {"LATIN", "HAN", "BOPOMOFO"},
)
# Japanese needs this letter, which Unicode gives to no one script.
LONG_VOWEL_MARK = "\u30fc"
# Hangul's letters that are not part of a syllable. They can be made to look like one.
LOOSE_JAMO = re.compile("[\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff]")
# By Unicode's categories: letters with at most three marks each, digits, and our punctuation.
NAME_SHAPE = re.compile(r"(?:L[a-z](?:M[nc]){0,3}|Nd|[._-])+")

# Persian, the Indic scripts and emoji need the two joiners, although they are invisible.
JOINERS = "\u200c\u200d"


def normalise_name(name: str) -> str:
    """Returns the spelling to store: composed, and with no forms such as full-width letters."""
    return unicodedata.normalize("NFKC", name)


def validate_name(name: str) -> None:
    """Refuses a malformed or reserved name. It does not check whether the name is taken."""
    name = normalise_name(name)
    if LOOSE_JAMO.search(name) and not any(map(is_invisible, name)):
        message = _(
            "Write Korean in whole syllables. A name cannot hold a consonant or a vowel on its own."
        )
        raise ValidationError(message, code="invalid")
    if not NAME_SHAPE.fullmatch("".join(map(_part_of_a_name, name))):
        message = _("Use only letters, digits, dots, hyphens and underscores, with no spaces.")
        raise ValidationError(message, code="invalid")
    if not name[0].isalnum():
        raise ValidationError(_("Start your name with a letter or a digit."), code="invalid")
    if _mixes_scripts(name):
        message = _(
            "Write your name in one alphabet. Only Korean, Japanese and Chinese may be mixed with "
            "Latin letters."
        )
        raise ValidationError(message, code="invalid")
    refuse_reserved(name, site_names)


def refuse_mixed_words(text: str) -> None:
    """Refuses a display name with a word in two scripts. Its words may differ in script."""
    runs = groupby(without_accents(text), lambda each: unicodedata.category(each)[0] in "LM")
    if any(is_word and _mixes_scripts("".join(run)) for is_word, run in runs):
        message = _(
            "Write each word in one alphabet. Only Korean, Japanese and Chinese may be mixed with "
            "Latin letters."
        )
        raise ValidationError(message, code="invalid")


def tidy_display_name(text: str) -> str:
    """Returns the text on one line, without invisible or direction-changing characters."""
    kept = unicodedata.normalize("NFC", "".join(filter(_may_be_shown, text)))
    tidy = " ".join(kept.split()).strip(JOINERS + " ")
    return tidy if without_accents(tidy).strip() else ""


def _part_of_a_name(character: str) -> str:
    """Its category as `NAME_SHAPE` reads it, or "?" if no name may hold it."""
    if character in "._-":
        return character
    category = unicodedata.category(character)
    is_symbol = category[0] == "L" and script_of(character) == "COMMON"
    is_unfit = is_symbol or is_invisible(character)
    return "?" if is_unfit and character != LONG_VOWEL_MARK else category


def _mixes_scripts(text: str) -> bool:
    scripts = set(map(script_of, text)) - {"COMMON", "INHERITED"}
    return len(scripts) > 1 and not any(scripts <= mix for mix in SCRIPT_MIXES)


def _may_be_shown(character: str) -> bool:
    if character.isspace() or character in JOINERS:
        return True
    hidden = unicodedata.category(character) in {"Cc", "Cf", "Co", "Cs"}
    return not hidden and character not in BLANKS
