"""Sorts the lines of a deck list into a title, comments, headings and mentions of cards."""

import re
import unicodedata
from dataclasses import dataclass, field

from games.engine.text.name_matching import normalise
from games.solarcards.decks.reader import pasted_chats, rows, spreadsheets, typed_words
from games.solarcards.decks.reader.card_mentions import Mention, mention
from games.solarcards.decks.reader.spelling import card_named, is_title_label, kind_named
from games.solarcards.decks.reader.typed_words import FILLER, in_standard_spelling
from games.solarcards.rules.cards import MOON, Kind

FEWEST_CARDS_AFTER_A_TITLE = 3
# Far more than any list needs. They bound the time spent on a file that is not a deck list.
MAX_MENTIONS = 500
LONGEST_LINE = 3000

_LINE_END = re.compile(r"\r\r?\n|[\r\n\v\f\x85\u2028\u2029]")
_TITLE = re.compile(r"(\w[\w ]{0,39})[:\uff1a](.*)")
# Neither "#3" nor a spreadsheet's "#REF!" begins a comment.
_COMMENT = re.compile(r"#(?!\d|N/A|[A-Z/0]+[!?])|//|/\*|<!--|```|sep=.$")
_LAST_COMMENT = re.compile(r"\s(?:#|//|<-).*")


@dataclass
class Section:
    kind: Kind | None
    """What its heading says that it holds."""
    mentions: list[Mention] = field(default_factory=list)


class Outline:
    """The title that a list declares, and its sections. The first has no heading."""

    def __init__(self, text: str) -> None:
        self.title = ""
        text = unicodedata.normalize("NFC", text).lstrip("\ufeff")
        self.written = pasted_chats.without_senders(_LINE_END.split(text))
        self.sections = [Section(None)]
        self._lines = [in_standard_spelling(line) for line in self.written]
        self._kind_column = rows.has_kind_column(self._lines[:MAX_MENTIONS])
        self._singular_headings = False
        self._header: spreadsheets.Header | None = None
        self._mentioned = index = 0
        while index < len(self._lines) and self._mentioned < MAX_MENTIONS:
            index += self._take(index)
        self.first_unread = index + 1 if index < len(self._lines) else None

    def _take(self, index: int) -> int:
        """Reads the line at this index, and returns how many lines that used."""
        line = self._lines[index].strip()
        found = _TITLE.match(self.written[index].strip())
        if not self.title and found and is_title_label(found[1]):
            self.title = found[2].strip()
        elif header := spreadsheets.header(line):
            self._header = header
        elif _COMMENT.match(line.lstrip('"')):
            self._take_comment(index, line)
        elif len(line) > LONGEST_LINE:
            self._add([Mention(index + 1, line[:LONGEST_LINE], is_item=True)])
        elif self._header and (self._header.delimiter in line or line.startswith('"')):
            return self._take_row(self._header, index)
        else:
            self._take_line(index + 1, _LAST_COMMENT.sub("", line))
        return 1

    def _take_comment(self, index: int, line: str) -> None:
        if kind := rows.heading(line[:LONGEST_LINE]):
            self.sections.append(Section(kind))
        elif index == 0 and line.startswith("# ") and not mention(1, line).card:
            self.title = line.strip("# ")

    def _take_row(self, header: spreadsheets.Header, index: int) -> int:
        cells, taken = spreadsheets.next_row(header, self._lines, index)
        filled = [cell for cell in cells if normalise(cell)]
        if len(filled) < 2 or FILLER.fullmatch(normalise("".join(filled))):
            self._take_line(index + 1, " ".join(filled))
        else:
            self._add([spreadsheets.row_mention(header, index + 1, cells)])
        return taken

    def _take_line(self, number: int, line: str) -> None:
        if FILLER.fullmatch(normalise(line)):
            return
        if spreadsheets.is_column_titles(line):
            self.sections.append(Section(self.sections[-1].kind))
        elif kind := self._heading(line):
            self.sections.append(Section(kind))
        elif row := rows.cells(self._after_label(number, line)):
            self._add(rows.row_mentions(number, row, self._kind_column))

    def _add(self, mentions: list[Mention]) -> None:
        self.sections[-1].mentions += mentions
        self._mentioned += len(mentions)

    def _heading(self, line: str) -> Kind | None:
        """The kind that a heading names. After a singular `Planet`, a first `Moon` is one too."""
        is_moon = card_named(line) == kind_named(line) == MOON
        if is_moon and self._singular_headings and self.sections[-1].kind != MOON:
            return MOON
        self._singular_headings |= normalise(line) in typed_words.ONE_PLANET
        return rows.heading(line)

    def _after_label(self, number: int, line: str) -> str:
        """Takes the `Moons:` or the `My deck:` from before the cards on a line."""
        label, colon, rest = line.partition(":")
        if not colon or not any(c.isalpha() for c in label):
            return line
        cards = sum(bool(mention(number, cell).card) for cell in rows.cells(rest))
        if (kind := rows.heading(f"{label}:")) and (cards or not card_named(label)):
            self.sections.append(Section(kind))
            return rest
        if cards >= FEWEST_CARDS_AFTER_A_TITLE and not mention(number, label).card:
            self.title = self.title or label.strip()
            return rest
        if normalise(label) in typed_words.DECK and not self.title:
            self.title = rest.strip(' ,;\t"')
            return ""
        return line
