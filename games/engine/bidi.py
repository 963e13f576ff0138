"""Keeps people's right-to-left text from reordering the words around it.

It uses Unicode's invisible marks, which unlike `<bdi>` also work in titles, mail and pushes.
"""

import re
import unicodedata

LEFT_TO_RIGHT_MARK = "\u200e"
LEFT_TO_RIGHT_ISOLATE = "\u2066"
FIRST_STRONG_ISOLATE = "\u2068"
END_OF_ISOLATE = "\u2069"

# Right-to-left letters, Arabic digits, and characters that are too new for Python to know.
_REORDERING = {"R", "AL", "AN", ""}
_MARKS = re.compile("[\u200e\u202a-\u202e\u2066-\u2069]")


def isolate(text: str) -> str:
    """A person's text, ready to be set into a sentence. Left-to-right text is unchanged."""
    return _isolated(text, FIRST_STRONG_ISOLATE)


def isolate_ltr(text: str) -> str:
    """`isolate` for stored text that joins our words to a person's, as `שרה (@sara)` does."""
    return _isolated(text, LEFT_TO_RIGHT_ISOLATE)


def plain(text: str) -> str:
    """Without the marks, to be stored, exported or compared."""
    return _MARKS.sub("", text)


def _isolated(text: str, start: str) -> str:
    if text.isascii():
        return text
    text = plain(text)
    if _REORDERING.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    # `<bdi>`, tabs and inboxes take a line's direction from its first letter, even an isolated
    # one. The mark comes first, so that a sentence that begins with a name is not turned round.
    return f"{LEFT_TO_RIGHT_MARK}{start}{text}{END_OF_ISOLATE}"
