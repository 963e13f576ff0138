"""Reads a deck list's file as text, detecting the encoding that an editor or spreadsheet used."""

from typing import IO, NamedTuple

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from cardgames.common.limits import MAX_REQUEST_BYTES
from cardgames.common.refusals import Refused
from games.engine.decks import ParsedDeckList

MAX_LIST_BYTES = MAX_REQUEST_BYTES

# A deck list has too few accents to choose among every encoding there is. The library settles
# on plausible UTF-8 only once it has ruled out ASCII, and would otherwise take `Łódź` for Korean.
# Big-endian UTF-16 needs its byte order mark, or a few words of Korean would be taken for it.
ENCODINGS = [
    *("ascii", "utf_8"),
    *("utf_16", "utf_16_le"),
    *("utf_32", "utf_32_le", "utf_32_be"),
    *("cp1252", "cp1251", "cp949"),
]
# The library's default of 0.2 turns down UTF-8 for the joiner in one emoji, and 0.5 turns down
# Russian names between a spreadsheet's tabs. Pictures and archives are still refused at 1.
MAX_CHAOS = 1.0
DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


class FileText(NamedTuple):
    text: str
    doubt: str
    """Names the encoding if it was guessed, and is otherwise ""."""


def too_large() -> str:
    return _("A deck list can be at most %(size)d KB.") % {"size": MAX_LIST_BYTES // 1024}


def read_text(file: IO[bytes]) -> FileText:
    """Returns the file's text. Raises `Refused` if it is too large, or is not text."""
    data = file.read(MAX_LIST_BYTES + 1)
    if len(data) > MAX_LIST_BYTES:
        raise Refused(too_large())
    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=MAX_CHAOS).best()
    if text is None or data.startswith(DOCUMENT_SIGNATURES):
        raise Refused(_("This file is not plain text. Save the list as a .txt or a .csv file."))
    is_certain = text.bom or text.encoding in ("ascii", "utf_8")
    return FileText(str(text), "" if is_certain else _doubt(text.encoding))


def may_be_misread(reading: ParsedDeckList) -> bool:
    """A wrong encoding makes a line unreadable, or else garbles the first into a title."""
    return bool(reading.problems) or not reading.title.isascii()


def _doubt(encoding: str) -> str:
    message = _(
        "The file does not name its encoding, and was read as %(encoding)s. If its letters look "
        "wrong, save it as UTF-8, or paste its text."
    )
    return message % {"encoding": encoding.upper().replace("CP", "Windows-").replace("_", "-")}
