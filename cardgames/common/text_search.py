"""Splits a search query into words, and matches them against stored text."""

import unicodedata

from django.db.models import Q

from games.engine.text.bidi import plain

MAX_WORDS = 8
MAX_WORD_LENGTH = 200
# Stripped from each word, since text that is copied from a page often includes it.
PUNCTUATION = '.,:;|()@“”"…'


def words_of(typed: str) -> list[str]:
    """Splits a query into words. Of too many it keeps the longest, which are the most selective."""
    typed = unicodedata.normalize("NFC", typed)
    words = [bare[:MAX_WORD_LENGTH] for word in plain(typed).split() if (bare := _bare(word))]
    # Punctuation alone, such as ":)", is looked for as it is.
    words = words or typed[:MAX_WORD_LENGTH].split()
    return sorted(dict.fromkeys(words), key=len, reverse=True)[:MAX_WORDS]


def containing(field: str, word: str) -> Q:
    """Returns a case-insensitive match. SQLite folds only ASCII, so other words try each casing."""
    cases = {word} if word.isascii() else {word, word.lower(), word.upper(), word.capitalize()}
    return Q(*((f"{field}__icontains", each) for each in sorted(cases)), _connector=Q.OR)


def has_word(label: object, word: str) -> bool:
    """Whether one of the site's own labels has this whole word."""
    return word.casefold() in map(_bare, str(label).casefold().split())


def _bare(word: str) -> str:
    return word.strip(PUNCTUATION)
