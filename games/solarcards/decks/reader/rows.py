"""Parses the lines of a deck list that has no header row into headings and cards."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.text.name_matching import normalise
from games.solarcards.decks.reader.card_mentions import (
    LONGEST_ITEM,
    Mention,
    counts_in,
    is_count_or_radius,
    is_qualifier,
    mention,
    whole_number,
)
from games.solarcards.decks.reader.spelling import card_named, is_orbited_by, kind_named
from games.solarcards.decks.reader.typed_words import AND, HEADING_EXTRAS
from games.solarcards.rules.cards import DECK_SHAPE, MOON, Kind

# A comma does not separate cells inside brackets or quotation marks, nor in "1,822".
_CELL = re.compile(r'(?:"[^"]*"|\([^()]*\)|\d,\d{3}(?!\d)|[^,;\t|•·])+')


def cells(line: str) -> list[str]:
    found = _CELL.findall(AND.sub(", ", line))
    return [cell.strip().strip("\"“”'\u2018’").strip() for cell in found if normalise(cell)]


def heading(text: str) -> Kind | None:
    """The kind in `Moons`, `## Dwarf planets (3)` or `12 Moons:`. A plain `Moon` is a card."""
    words = HEADING_EXTRAS.sub("", text.casefold())
    kind = kind_named(words)
    if kind != MOON or not card_named(words):
        return kind
    marks = rf"^(#|//|==|\[\w\w)|:\W*$|^\D*{DECK_SHAPE[MOON]}x?\W*$"
    is_numbered = re.match(r"\W*\d", text)
    return kind if re.search(marks, text) and not is_numbered else None


def has_kind_column(lines: Sequence[str]) -> bool:
    """Whether rows give a kind beside each card, so that `Io, Moon` is one card and not two."""
    rows = [row for row in (cells(line[:LONGEST_ITEM]) for line in lines) if len(row) > 1]
    return sum(any(map(_is_kind_cell, row)) and _names_a_card(row) for row in rows) > 1


def row_mentions(line: int, row: Sequence[str], kind_column: bool) -> list[Mention]:
    """The cards of a row. Figures, kinds and editions belong to the card that they stand by."""
    found = [(cell, mention(line, cell)) for cell in row if not is_count_or_radius(cell)]
    named = [each for cell, each in found if not _is_fact(cell, kind_column)]
    named = named or [each for _, each in found if each.card][:1]
    if kind_column and any(map(_is_kind_cell, row)):
        is_the_moon = sum(card_named(cell) == MOON for cell in row) > 1
        named = [mention(line, MOON)] if is_the_moon else _without_other_columns(named)
    if len(named) != 1:
        return named or [Mention(line, ", ".join(row))]
    return [_with_facts(named[0], row, kind_column)]


def _is_kind_cell(cell: str) -> bool:
    return bool(kind_named(cell))


def _names_a_card(row: Sequence[str]) -> bool:
    return any(map(card_named, row))


def _is_fact(cell: str, kind_column: bool) -> bool:
    return is_qualifier(cell) and (kind_column or not card_named(cell))


def _without_other_columns(named: list[Mention]) -> list[Mention]:
    """Keeps a row's cards, and drops its notes and the body that its first card orbits."""
    if not named or (card := named[0].card) is None:
        return named[:1]
    others = [each for each in named[1:] if each.card and not is_orbited_by(card, each.text)]
    return [named[0], *others]


def _with_facts(found: Mention, row: Sequence[str], kind_column: bool) -> Mention:
    remarks = tuple(cell for cell in row if _is_fact(cell, kind_column))
    number = whole_number(row[0])
    figures = [cell for cell in row[number is not None :] if is_count_or_radius(cell)]
    counts = (found.count, *(count for cell in figures for count in counts_in(cell)))
    return replace(
        found,
        remarks=found.remarks + remarks,
        count=next((count for count in counts if count != 1), 1),
        number=found.number if number is None else number,
    )
