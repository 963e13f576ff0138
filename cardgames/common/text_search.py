"""Looks for the words that a person typed in stored text."""

from django.db.models import Q

from games.engine.bidi import plain

MOST_WORDS = 8
LONGEST_WORD = 200
# What a page sets around a word, and so comes along when the word is copied.
PUNCTUATION = '.,:;|()@“”"…'


def words_of(typed: str) -> list[str]:
    """The words to look for. Of too many, the longest are kept, since they rule out the most."""
    words = [bare[:LONGEST_WORD] for word in plain(typed).split() if (bare := _bare(word))]
    # Punctuation alone, such as ":)", is looked for as it is.
    words = words or typed[:LONGEST_WORD].split()
    return sorted(dict.fromkeys(words), key=len, reverse=True)[:MOST_WORDS]


def containing(field: str, word: str) -> Q:
    """In any case. SQLite ignores case in ASCII alone, so other words are tried in each."""
    cases = {word} if word.isascii() else {word, word.lower(), word.upper(), word.capitalize()}
    return Q(*((f"{field}__icontains", each) for each in sorted(cases)), _connector=Q.OR)


def has_word(label: object, word: str) -> bool:
    """Whether one of the site's own labels has this whole word."""
    return word.casefold() in map(_bare, str(label).casefold().split())


def _bare(word: str) -> str:
    return word.strip(PUNCTUATION)
