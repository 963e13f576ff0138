"""Parses a deck list from a spreadsheet, whose header row names its columns."""

import csv
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.engine.text.name_matching import normalise
from games.solarcards.decks.reader.card_mentions import (
    Mention,
    counts_in,
    is_qualifier,
    mention,
    whole_number,
)
from games.solarcards.decks.reader.spelling import card_named, kind_named
from games.solarcards.decks.reader.typed_words import (
    COUNT_COLUMNS,
    NAME_COLUMNS,
    NO,
    OTHER_COLUMNS,
    REMARK_COLUMNS,
    YES,
)
from games.solarcards.rules.cards import DECK_SHAPE

DELIMITERS = "\t;,|"


class Header(Struct, frozen=True):
    delimiter: str
    name: int
    count: int | None
    remarks: tuple[int, ...]


def header(line: str) -> Header | None:
    """The columns, if the line names several and one of them holds the cards' names."""
    delimiter = max(DELIMITERS, key=line.count)
    titles = [normalise(title) for title in line.split(delimiter)]
    name = next((titles.index(title) for title in NAME_COLUMNS if title in titles), None)
    if name is None or len(titles) < 2 or any(map(card_named, titles)):
        return None
    count = next((titles.index(title) for title in COUNT_COLUMNS if title in titles), None)
    remarks = tuple(place for place, title in enumerate(titles) if title in REMARK_COLUMNS)
    return Header(delimiter, name, count, remarks)


def is_column_titles(line: str) -> bool:
    """Whether the line is a header to skip: of one column, spaced out, or a column per kind."""
    titles = line.split(max(DELIMITERS, key=line.count))
    if len(titles) == len(DECK_SHAPE) and len(set(map(kind_named, titles)) - {None}) == len(titles):
        return True
    known = NAME_COLUMNS + COUNT_COLUMNS + REMARK_COLUMNS + OTHER_COLUMNS
    return all(normalise(word) in ("", *known) for word in line.split())


def next_row(columns: Header, lines: Sequence[str], start: int) -> tuple[list[str], int]:
    """The cells of the row that begins at this index, and how many lines they take."""
    rows = csv.reader(_from(lines, start), delimiter=columns.delimiter, strict=True)
    try:
        return [cell.strip() for cell in next(rows)], rows.line_num
    except csv.Error:
        # A stray quotation mark must not swallow the rows below it.
        return [cell.strip() for cell in lines[start].split(columns.delimiter)], 1


def row_mention(columns: Header, line: int, cells: Sequence[str]) -> Mention:
    def cell(place: int | None) -> str:
        return cells[place] if place is not None and place < len(cells) else ""

    found = mention(line, cell(columns.name))
    remarks = tuple(filter(is_qualifier, map(cell, columns.remarks)))
    count = _count(cell(columns.count), found.count)
    if count is None:
        return replace(found, bad_count=cell(columns.count), is_item=True)
    return replace(found, remarks=found.remarks + remarks, count=count, is_item=True)


def _count(cell: str, otherwise: int) -> int | None:
    if normalise(cell) in ("", *YES):
        return otherwise
    if normalise(cell) in NO:
        return 0
    if "x" in cell.lower() or "×" in cell:
        return next(iter(counts_in(cell)), None)
    return whole_number(cell.strip("\"'"))


def _from(lines: Sequence[str], start: int) -> Iterator[str]:
    return (lines[index] + "\n" for index in range(start, len(lines)))
