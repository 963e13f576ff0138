"""Writes the things that fill a sentence's slots: cards' names, lists and large numbers."""

from collections.abc import Iterable
from functools import reduce

from games.engine.text.translation import cached_per_language, gettext, pgettext


@cached_per_language
def quoted(name: str) -> str:
    """A card's name inside a sentence. Some languages put it in quotes, so as not to inflect it."""
    # Translators: Wraps every card's name that goes into a sentence. Add quotation marks here if
    # your language needs them, and never in the sentences themselves.
    return pgettext("card in a sentence", "%(card)s") % {"card": name}


def all_of(names: Iterable[str]) -> str:
    """One or more names, such as "Io, Rhea and Titan"."""
    *most, last = names
    if not most:
        return last
    # Translators: Ends a list of names. "most" is one name, or several with commas between.
    return gettext("%(most)s and %(last)s") % {"most": ", ".join(most), "last": last}


def one_of(names: Iterable[str]) -> str:
    """One or more names, such as "Io, Rhea or Titan"."""
    *most, last = names
    if not most:
        return last
    # Translators: Ends a list of names. "most" is one name, or several with commas between.
    return gettext("%(most)s or %(last)s") % {"most": ", ".join(most), "last": last}


@cached_per_language
def in_digit_groups(number: int) -> str:
    """Such as "1,822,180"."""
    # Translators: Joins the groups of three digits in a number, as in 69,911. Put exactly one
    # character between them, such as a no-break space.
    pair = pgettext("digit groups", "%(high)s,%(low)s")
    return reduce(lambda high, low: pair % {"high": high, "low": low}, f"{number:,}".split(","))
