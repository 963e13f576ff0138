"""Paginates a match's log, so that a long match's page is no heavier than a short one's."""

from collections.abc import Iterable

from django.http import QueryDict
from msgspec import Struct

from cardgames.common.requests import whole_number
from cardgames.matches.history.positions import events_of
from cardgames.matches.updates import Entry
from cardgames.play.page.log_lines import Chip, LogLine, lines_of_move
from cardgames.play.page.roster import Roster
from games.engine.contract import known_to

MOVES_AT_A_TIME = 200


class Log(Struct, frozen=True):
    lines: list[LogLine]
    left_out: range = range(0)
    """The earlier moves that the reader lacks too, and can fetch."""

    @property
    def faces(self) -> tuple[Chip, ...]:
        """A chip for each face in these lines, whose card the page is then sent once."""
        return tuple({chip.face: chip for line in self.lines for chip in line.chips}.values())

    @property
    def query(self) -> str:
        """The query string that fetches the moves which were left out."""
        after = f"after={self.left_out.start - 1}&" if self.left_out.start else ""
        return f"{after}before={self.left_out.stop}"

    @property
    def last_left_out(self) -> int:
        return self.left_out.stop - 1


def first_move_in(query: QueryDict) -> int:
    """The first move that a page lacks, from the `after` in its query string."""
    after = whole_number(query.get("after", ""))
    return 0 if after is None else after + 1


def left_out(first_move: int, before: int) -> range:
    """The earliest moves of this span, which do not fit on one page of the log."""
    return range(first_move, max(first_move, before - MOVES_AT_A_TIME))


def read(roster: Roster, first_move: int, before: int | None) -> Log:
    end = roster.match.last_move + 1
    end = end if before is None else min(before, end)
    skipped = left_out(min(first_move, end), end)
    stored = events_of(roster.match, skipped.stop, end)
    entries = (Entry(number, known_to(roster.reader.seat, events)) for number, events in stored)
    return Log(lines_of(roster, entries), skipped)


def lines_of(roster: Roster, entries: Iterable[Entry]) -> list[LogLine]:
    game, reader = roster.match.game, roster.reader
    return [
        line
        for entry in entries
        for line in lines_of_move(game, entry.number, entry.events, reader)
    ]
