"""Parses one item of a deck list, such as `- 1x Pluto (Planet)`, into a `Mention`."""

import re

from msgspec import Struct

from games.engine.text.name_matching import normalise
from games.solarcards.decks.reader.spelling import (
    card_named,
    edition_named,
    is_orbited_by,
    kind_named,
)
from games.solarcards.decks.reader.typed_words import RADIUS
from games.solarcards.rules.cards import BODIES, MOON

LONGEST_ITEM = 200
MAX_WORDS_IN_A_NAME = 5
SMALLEST_RADIUS = min(body.radius_km for body in BODIES.values())

_BULLET = re.compile(r"(?:\[[ xX]\]|\W)*")
_NUMBERING = re.compile(r"\d{1,3}[.)](?!\d )\s*")
_COUNT_FIRST = re.compile(r"(?:(\d{1,9})\s*[x×*]|[x×]\s*(\d{1,9}))\W*", re.IGNORECASE)
_NUMBER_FIRST = re.compile(r"(\d{1,9})(?:\.0+)?(?!\d)\W*")
_COUNT = re.compile(r"[x×*]\s*(\d{1,9})\b|\b(\d{1,9})\s*[x×](?!\w)", re.IGNORECASE)
_NUMBER = re.compile(rf"(?:{RADIUS}\W*)?(\d(?:[\d,.'’ ]*\d)?)(\s*km\b)?", re.IGNORECASE)
_REMARK_SEPARATOR = re.compile(r"[()\[\]{}:=,–—]|\s-+\s")


class Mention(Struct, frozen=True):
    line: int
    text: str
    """The item's text, without bullets and numbers in front."""
    card: str | None = None
    """The id of the card that it names, before any edition is applied, or `None`."""
    remarks: tuple[str, ...] = ()
    """Words beside the name, which may give its kind or edition."""
    count: int = 1
    bad_count: str = ""
    """What stands in a column of counts, if it is not a number."""
    number: int | None = None
    """A leading number. Only the whole list shows whether it is a count or a line number."""
    is_item: bool = False
    """Whether it has a bullet, a number or a count in front, and so is meant as a card."""


def mention(line: int, written: str) -> Mention:
    text, count, number = _without_prefix(written[:LONGEST_ITEM])
    is_item = bool(re.match(r"\W*\d|[-+•–]|\* ", written))
    card, remarks, rest = _name(text)
    if card is None or (trailing := _remarks_after(card, rest)) is None:
        return Mention(line, text, is_item=is_item)
    count = next((n for n in (count, *counts_in(rest)) if n != 1), 1)
    return Mention(line, text, card, remarks + trailing, count, number=number, is_item=is_item)


def counts_in(text: str) -> list[int]:
    """Numbers marked with an x, and whole numbers that are too small to be a radius."""
    marked = [int(before or after) for before, after in _COUNT.findall(text)]
    bare = [whole_number(n) for n, km in _NUMBER.findall(_COUNT.sub(" ", text)) if not km]
    return marked + [n for n in bare if n is not None and n < SMALLEST_RADIUS]


def whole_number(text: str) -> int | None:
    found = re.fullmatch(r"(\d{1,9})(?:[.,]0{1,2})?", text)
    return int(found[1]) if found else None


def is_count_or_radius(text: str) -> bool:
    """Whether the text is a count or a radius, and nothing else."""
    return not normalise(_without_numbers(text))


def is_qualifier(words: str) -> bool:
    """Whether the words name a kind or an edition."""
    return bool(kind_named(words)) or edition_named(words) is not None


def _without_prefix(written: str) -> tuple[str, int, int | None]:
    text = _after(_NUMBERING, _after(_BULLET, written))
    text = _after(_BULLET, text)
    if found := _COUNT_FIRST.match(text):
        return text[found.end() :], int(found[1] or found[2]), None
    if (found := _NUMBER_FIRST.match(text)) and text[found.end() :]:
        return text[found.end() :], 1, int(found[1])
    return text, 1, None


def _after(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.match(text)
    return text[found.end() :] if found else text


def _name(text: str) -> tuple[str | None, tuple[str, ...], str]:
    """The longest name that the text begins with, any kind before it, and what follows it."""
    for first_words in (r"(\w+ \w+) +(?=\w)", r"(\w+) +(?=\w)"):
        if (found := re.match(first_words, text)) and kind_named(found[1]):
            card, rest = _longest_name(text[found.end() :])
            if card:
                return card, (found[1],), rest
    card, rest = _longest_name(text)
    return card, (), rest


def _longest_name(text: str) -> tuple[str | None, str]:
    ends = [word.end() for word in re.finditer(r"[^\W_]+", text)][:MAX_WORDS_IN_A_NAME]
    found = ((card_named(text[:end]), text[end:]) for end in reversed(ends))
    return next(((card, rest) for card, rest in found if card), (None, text))


def _remarks_after(card: str, rest: str) -> tuple[str, ...] | None:
    """The words after a name, or `None` if they make it another name or add a second card."""
    first, *others = (
        part.strip(" -*_.") for part in _REMARK_SEPARATOR.split(_without_numbers(rest))
    )
    if normalise(first) and not is_qualifier(first):
        return None
    remarks = tuple(
        part for part in (first, *others) if normalise(part) and not is_orbited_by(card, part)
    )
    return None if any(card_named(part) not in (None, MOON) for part in remarks) else remarks


def _without_numbers(text: str) -> str:
    return _NUMBER.sub(" ", _COUNT.sub(" ", text))
