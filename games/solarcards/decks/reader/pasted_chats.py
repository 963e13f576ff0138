"""Strips timestamps and senders' names from a deck list that was copied from a chat."""

import re
from collections import Counter
from collections.abc import Sequence

from games.solarcards.decks.reader.card_mentions import is_count_or_radius, mention
from games.solarcards.decks.reader.spelling import card_named, kind_named

FEWEST_LINES_OF_A_SPEAKER = 3

_DATE = r"\d{1,4}(?:[./-]|[.년] )\d{1,2}(?:[./-]|[.월] )\d{1,4}[.일]?"
_TIME = r"(?:오[전후] )?\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\b\.?)?"
_WHEN = rf"(?:{_DATE},?\s)?{_TIME}(?:,?\s{_DATE})?"
# Exports put marks of writing direction before a line.
_MARGIN = r"[\s\u200e\u200f]{0,9}"
_NICKNAME = r"<[ @+%~&]?([^\s<>!]{1,40})>"

_STAMP = re.compile(
    rf"{_MARGIN}[\[(]?{_WHEN}[\]),]?\s+(?:[-–—]\s)?(?:{_NICKNAME}|[^:]{{1,60}}:(?!\S))?\s*", re.I
)
# KakaoTalk puts the sender first.
_SENDER_AND_STAMP = re.compile(rf"\[[^\]]{{1,60}}\] \[{_TIME}\]\s*", re.I)
_BYLINE = re.compile(rf".{{1,60}}(?:, \[{_WHEN}\]| — (?:\w+ at )?{_WHEN})\s*", re.I)
_NICKNAMED = re.compile(rf"{_MARGIN}{_NICKNAME}\s+(?=[^\s<])")
_SPEAKER = re.compile(r"(\w[\w .-]{0,39}):\s+")


def without_senders(lines: Sequence[str]) -> list[str]:
    """Strips each line. One that only names a sender becomes blank, to keep the line numbers."""
    said = [_said(line) for line in lines]
    speaker = _only_speaker(said)
    return [line.removeprefix(speaker) for line in said]


def _said(line: str) -> str:
    if _BYLINE.fullmatch(line):
        return ""
    if found := _STAMP.match(line) or _SENDER_AND_STAMP.match(line):
        return line[found.end() :]
    if found := _NICKNAMED.match(line):
        rest = line[found.end() :]
        # In "<Io> x1", the brackets hold the card.
        return line if mention(0, found[1]).card and not mention(0, rest).card else rest
    return line


def _only_speaker(lines: Sequence[str]) -> str:
    """The "Mina: " that most lines begin with, or ""."""
    starts = Counter(found[0] for found in map(_SPEAKER.match, lines) if found)
    start, count = next(iter(starts.most_common(1)), ("", 0))
    if count < FEWEST_LINES_OF_A_SPEAKER or 2 * count <= sum(map(bool, lines)):
        return ""
    return "" if card_named(start) or kind_named(start) or is_count_or_radius(start) else start
