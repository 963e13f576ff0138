"""Stops right-to-left text, such as a name, from reordering the words around it.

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
    """Wraps a person's text for use in a sentence. Left-to-right text is unchanged."""
    return _isolated(text, FIRST_STRONG_ISOLATE)


def isolate_ltr(text: str) -> str:
    """Isolates text that mixes our words with a person's, such as `שרה (@sara)`."""
    return _isolated(text, LEFT_TO_RIGHT_ISOLATE)


def plain(text: str) -> str:
    """Removes the direction marks, so that text can be stored, exported or compared."""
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
