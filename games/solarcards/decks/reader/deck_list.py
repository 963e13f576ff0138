"""Reads a deck list into cards and problems, and writes one in the standard form."""

from collections.abc import Iterator, Sequence

from games.engine.decks import ParsedDeckList
from games.engine.text.name_matching import normalise
from games.engine.text.translation import gettext
from games.solarcards.decks.names import listed_name, title_label
from games.solarcards.decks.reader import error_texts, typed_words
from games.solarcards.decks.reader.card_mentions import Mention, is_qualifier
from games.solarcards.decks.reader.outline import Outline, Section
from games.solarcards.decks.reader.spelling import cards_near, edition_named, editions, kind_named
from games.solarcards.rules.cards import (
    BODIES,
    DECK_SIZE,
    KIND,
    POOL_V1,
    RADIUS,
    CardPool,
    Kind,
    in_order,
)
from games.solarcards.rules.deck_legality import same_body

MAX_PROBLEMS = 30
MAX_TITLE_LINES = 4


def write(title: str, cards: Sequence[str]) -> str:
    """The title if there is one, then a card on each line, in the standard order."""
    head = [f"{title_label()}: {title}", ""] if title else []
    return "".join(f"{line}\n" for line in (*head, *map(listed_name, in_order(cards))))


def read(text: str, card_pool: CardPool = POOL_V1) -> ParsedDeckList:
    outline = Outline(text)
    titles = {line: outline.written[line - 1].strip() for line in _title_lines(outline)}
    collector = _CardCollector(_is_numbered(outline), card_pool)
    collector.notes += [
        error_texts.taken_for_a_title(line, words) for line, words in titles.items()
    ]
    mentions = (each for each in _mentions(outline) if each[0].line not in titles)
    if unread := collector.add_all(mentions) or outline.first_unread:
        collector.problems.append(error_texts.gave_up(unread))
    if not (collector.lines or collector.problems or outline.title):
        collector.problems.append(gettext("The list names no cards. Write one card on each line."))
    title = outline.title or next(iter(titles.values()), "").strip(' ,;:\t"*=')
    return ParsedDeckList(
        title, in_order(collector.lines), tuple(collector.problems), tuple(collector.notes)
    )


class _CardCollector:
    """Collects a list's cards, each with its line number, and its problems and notes."""

    def __init__(self, is_numbered: bool, card_pool: CardPool) -> None:
        self.card_pool = card_pool
        self.is_numbered = is_numbered
        self.lines: dict[str, int] = {}
        self.problems: list[str] = []
        self.notes: list[str] = []

    def add_all(self, mentions: Iterator[tuple[Mention, Kind | None]]) -> int | None:
        """Adds the mentions. If there are too many problems, it stops and returns that line."""
        for found, heading in mentions:
            if len(self.problems) >= MAX_PROBLEMS:
                return found.line
            self._add(found, heading)
        return None

    def _add(self, found: Mention, heading: Kind | None) -> None:
        if found.card is None:
            self.problems.append(error_texts.unknown(found))
        elif found.bad_count:
            self.problems.append(error_texts.bad_count(found))
        elif not (fitting := _editions_meant(found.card, found.remarks)):
            self.problems.append(error_texts.no_such_edition(found, found.card))
        elif count := self._count(found, found.card):
            fitting = [each for each in fitting if each in self.card_pool.cards] or fitting
            card = next((each for each in fitting if KIND[each] == heading), fitting[0])
            if card != fitting[0]:
                self.notes.append(error_texts.edition_by_heading(found, card))
            self._place(found, card, count)

    def _count(self, found: Mention, card: str) -> int:
        if self.is_numbered or found.number in (None, 1, RADIUS.get(card)):
            return found.count
        return found.number or 0

    def _place(self, found: Mention, card: str, count: int) -> None:
        if count > 1:
            self.problems.append(error_texts.too_many(found, card, count))
        if other := same_body(list(self.lines), card):
            self.problems.append(error_texts.repeated(found, card, other, self.lines[other]))
        else:
            self.lines[card] = found.line


def _mentions(outline: Outline) -> Iterator[tuple[Mention, Kind | None]]:
    for section in outline.sections:
        kind = section.kind if _keeps_to_its_heading(section) else None
        yield from ((found, kind) for found in section.mentions)


def _keeps_to_its_heading(section: Section) -> bool:
    """Whether every card fits the heading's kind. Only then may the heading choose an edition."""
    cards = {found.card for found in section.mentions if found.card}
    return all(section.kind in map(KIND.get, editions(card)) for card in cards)


def _editions_meant(card: str, remarks: Sequence[str]) -> list[str]:
    fitting = editions(card)
    for remark in remarks:
        edition = edition_named(remark)
        if kind := kind_named(remark):
            fitting = [each for each in fitting if KIND[each] == kind]
        elif edition == "":
            fitting = [each for each in fitting if each == card]
        elif len(editions(card)) > 1 or is_qualifier(remark):
            fitting = [each for each in fitting if _edition(each) == edition]
    return fitting


def _edition(card: str) -> str:
    return BODIES[card].edition if card in BODIES else ""


def _is_numbered(outline: Outline) -> bool:
    """Whether the numbers in front run 1, 2, 3, from the top or from each heading."""
    numbers = [found.number for found, _ in _mentions(outline) if found.number is not None]
    return {1, 2, 3} <= set(numbers) and numbers.count(1) <= len(outline.sections)


def _title_lines(outline: Outline) -> list[int]:
    """The lines at the top that are not cards, nor likely to be mistyped ones."""
    by_line: dict[int, list[Mention]] = {}
    for found in outline.sections[0].mentions:
        by_line.setdefault(found.line, []).append(found)
    lines = [found.line for found, _ in _mentions(outline) if found.card]
    titles = []
    for line, row in list(by_line.items())[:MAX_TITLE_LINES]:
        below = sum(other > line for other in lines)
        if all(found.card for found in row) or not below:
            break
        if below < DECK_SIZE and (outline.title or any(map(_may_be_a_card, row))):
            break
        titles.append(line)
    return titles


def _may_be_a_card(found: Mention) -> bool:
    if any(word in normalise(found.text) for word in typed_words.DECK):
        return False
    return bool(found.card or found.is_item or cards_near(found.text))
