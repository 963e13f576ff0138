"""The text of a deck list's file, in whatever encoding an editor or a spreadsheet saved it."""

import codecs
from typing import IO

from django.utils.translation import gettext as _

from cardgames.common.limits import MAX_REQUEST_BYTES
from cardgames.common.refusals import Refused

MAX_LIST_BYTES = MAX_REQUEST_BYTES

# UTF-32's little-endian mark begins with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


def too_large() -> str:
    return _("A deck list can be at most %(size)d KB.") % {"size": MAX_LIST_BYTES // 1024}


def read_text(file: IO[bytes]) -> str:
    """Refuses a file that is too large, or is not text."""
    data = file.read(MAX_LIST_BYTES + 1)
    if len(data) > MAX_LIST_BYTES:
        raise Refused(too_large())
    text = data.decode(_encoding(data), errors="replace").rstrip("\0")
    if data.startswith(DOCUMENT_SIGNATURES) or any(c in text for c in "\0\1\2\3"):
        raise Refused(_("This file is not plain text. Save the list as a .txt or a .csv file."))
    return text


def _encoding(data: bytes) -> str:
    if marked := next((name for mark, name in MARKS.items() if data.startswith(mark)), None):
        return marked
    for name, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return name
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
