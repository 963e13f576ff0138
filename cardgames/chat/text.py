"""Cleans and validates a line's text, and lists the ready-made phrases."""

import re
import unicodedata

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from cardgames.accounts.look_alikes import BLANKS
from cardgames.chat.models import MAX_LINE_LENGTH
from cardgames.common.refusals import Refused

# A line stores its phrase's key, so a key must never change.
PHRASES = {
    "hello": gettext_lazy("Hello!"),
    "good-luck": gettext_lazy("Good luck!"),
    "nice-move": gettext_lazy("Nice move!"),
    "thanks": gettext_lazy("Thanks!"),
    "good-game": gettext_lazy("Good game!"),
}
ANSWERS = {
    "yes": pgettext_lazy("said in a chat", "Yes"),
    "no": pgettext_lazy("said in a chat", "No"),
}
READY_MADE = PHRASES | ANSWERS

_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# Control characters, surrogates, and the bidi overrides and isolates that can reorder text around
# them. Joiners, direction marks and the tags in flag emoji are part of writing, and stay.
_UNWANTED = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def clean(typed: str) -> str:
    """Returns the text to store, on one line. Raises `Refused` if it is too long or blank."""
    text = _UNWANTED.sub("", _BREAKS.sub(" ", typed)).strip()
    if not any(map(_is_visible, text)):
        raise Refused(_("Type a message first."))
    if len(text) > MAX_LINE_LENGTH:
        # Translators: The form follows "most". Let no word depend on "length".
        message = ngettext(
            "A message can have up to %(most)d character, and this one has %(length)d.",
            "A message can have up to %(most)d characters, and this one has %(length)d.",
            MAX_LINE_LENGTH,
        )
        raise Refused(message % {"most": MAX_LINE_LENGTH, "length": len(text)})
    return text


def _is_visible(character: str) -> bool:
    return unicodedata.category(character) not in {"Cf", "Mn", "Zs"} and character not in BLANKS
