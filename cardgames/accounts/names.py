"""Validates and normalises names and display names, and detects look-alikes.

A name identifies a player, so it is plain ASCII, where the few look-alikes can be listed.
A display name is free text in any script.
"""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.db.models import Func, Value
from django.db.models.functions import Lower, Replace
from django.utils.translation import gettext as _

MAX_NAME_LENGTH = 30
MAX_DISPLAY_NAME_LENGTH = 40
# A name as part of a route. PostgreSQL raises an error if it is asked to look for a NUL.
NAME_IN_PATH = r"(?P<name>[^/\x00]+)"

# The database's unique key is built from these, so a change here needs a migration.
LOOK_ALIKES = {"i": "l", "1": "l", "0": "o", "rn": "m", "vv": "w"}
# Cyrillic and Greek letters that are drawn like Latin ones, and the letter that each imitates.
FOREIGN_LOOK_ALIKES = str.maketrans(
    "АВЕЅІЈКМНОРСТУХӀаеѕіјорсухԁһӏԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυı",
    "ABESIJKMHOPCTYXIaesijopcyxdhlqwABEZHIKMNOPTYXaikvopui",
)

# Words that the site itself shows where a player's name could stand.
SITE_NAMES = ("anonymous", "bot", "deleted", "deleted player", "guest", "nobody", "system", "you")
STAFF_NAMES = ("admin", "administrator", "cardgames", "host", "moderator", "staff", "support")

# Persian, the Indic scripts and emoji need the two joiners, although they are invisible.
JOINERS = "\u200c\u200d"
# Unicode files these as letters, symbols or marks, but they draw nothing.
BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"


def name_key(name: str) -> str:
    """Returns a key that is equal for any two names that look alike."""
    key = name.lower()
    for shape, twin in LOOK_ALIKES.items():
        key = key.replace(shape, twin)
    return key


def name_key_in_sql(column: str) -> Func:
    """Returns `name_key` as a database expression."""
    key: Func = Lower(column)
    for shape, twin in LOOK_ALIKES.items():
        key = Replace(key, Value(shape), Value(twin))
    return key


def latin_reading(text: str) -> str:
    """Strips accents and invisible characters, and maps look-alike letters to Latin ones."""
    parts = unicodedata.normalize("NFKD", text).translate(FOREIGN_LOOK_ALIKES)
    return "".join(part for part in parts if unicodedata.category(part) not in {"Mn", "Cf"})


def validate_name(name: str) -> None:
    """Refuses a malformed or reserved name. It does not check whether the name is taken."""
    if not re.fullmatch(r"[A-Za-z0-9._-]+", name):
        raise ValidationError(
            _(
                "Use only the letters A to Z, digits, dots, hyphens and underscores, with no "
                "spaces. You can add a display name in any script later."
            ),
            code="invalid",
        )
    if not name[0].isalnum():
        raise ValidationError(_("Start your name with a letter or a digit."), code="invalid")
    refuse_reserved(name, SITE_NAMES)


def refuse_reserved(name: str, reserved: tuple[str, ...]) -> None:
    """Refuses a name that reads as a reserved one, however it is spaced or punctuated."""
    if _bare_key(name) in map(_bare_key, reserved):
        raise ValidationError(_("That name is reserved. Choose another."), code="reserved")


def read_alike(one: str, other: str) -> bool:
    """Whether two names differ only by case, accents, look-alikes, spacing or punctuation."""

    def key(name: str) -> str:
        return _bare_key(name) or "".join(latin_reading(name).split())

    # Some letters imitate a Latin one only as capitals, and others only when small.
    return any(key(fold(one)) == key(fold(other)) for fold in (str, str.upper, str.casefold))


def tidy_display_name(text: str) -> str:
    """Returns the text on one line, without invisible or direction-changing characters."""
    kept = "".join(filter(_may_be_shown, unicodedata.normalize("NFC", text)))
    tidy = " ".join(kept.split()).strip(JOINERS + " ")
    return tidy if latin_reading(tidy).strip() else ""


def _bare_key(name: str) -> str:
    return name_key("".join(filter(str.isalnum, latin_reading(name))))


def _may_be_shown(character: str) -> bool:
    if character.isspace() or character in JOINERS:
        return True
    hidden = unicodedata.category(character) in {"Cc", "Cf", "Co", "Cs"}
    return not hidden and character not in BLANKS
