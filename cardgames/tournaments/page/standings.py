"""The lines of the standings: who stands where, and why."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from cardgames.tournaments.formats import knockout
from cardgames.tournaments.formats.results import Field
from cardgames.tournaments.formats.rows import Progress, StandingsRow
from cardgames.tournaments.models import Entry
from cardgames.tournaments.page import wording
from cardgames.tournaments.page.scoreboard import Scoreboard

PODIUM_RANKS = 3
MAX_ON_A_STEP = 4


@dataclass(frozen=True)
class Line:
    row: StandingsRow
    entry: Entry
    rank: int | None
    """None until there is a result to rank by."""
    why: str
    """What decides their place, unless their points alone do."""

    @property
    def is_level(self) -> bool:
        """Whether every tie-break leaves them level with someone, as is usual in early rounds."""
        return self.row.is_rank_shared and not self.row.progress

    @property
    def first_tie_break(self) -> str:
        first = self.row.tie_breaks[0]
        return wording.figure(first.criterion, first.value)


@dataclass(frozen=True)
class Step:
    """One step of the podium."""

    rank: int
    lines: list[Line]
    more: int
    """How many others share it."""


def lines_of(board: Scoreboard) -> list[Line]:
    is_ranked = board.has_results
    return [
        Line(
            row,
            board.entries[row.player],
            rank=row.rank if is_ranked else None,
            why=_why(board, index) if is_ranked else "",
        )
        for index, row in enumerate(board.rows)
    ]


def leaders_and_reader(lines: list[Line], user_id: int | None, most: int) -> list[Line]:
    return [line for n, line in enumerate(lines) if n < most or line.entry.user_id == user_id]


def podium(lines: list[Line]) -> list[Step]:
    """Its steps are those of the ranks that the tournament stored as it ended."""
    ranks = range(1, PODIUM_RANKS + 1)
    steps = {rank: [line for line in lines if line.entry.rank == rank] for rank in ranks}
    return [
        Step(rank, sharing[:MAX_ON_A_STEP], more=len(sharing[MAX_ON_A_STEP:]))
        for rank, sharing in steps.items()
        if sharing
    ]


def _why(board: Scoreboard, index: int) -> str:
    row = board.rows[index]
    if row.progress:
        return _how_far(row.progress, board.field)
    if row.is_rank_shared:
        return _("Level on every tie-break")
    if row.ahead_by in wording.AHEAD:
        below = board.rows[index + 1]
        return wording.AHEAD[row.ahead_by] % {"name": board.entries[below.player].user}
    above = board.rows[index - 1]
    if index and above.ahead_by in wording.BEHIND:
        return wording.BEHIND[above.ahead_by] % {"name": board.entries[above.player].user}
    return ""


def _how_far(progress: Progress, field: Field) -> str:
    final = knockout.round_count(field.size, field.table_size)
    facts = {"round": progress.round_reached, "place": progress.last_place}
    if progress.round_reached > final:
        return _("Won the final")
    if progress.round_reached == final and progress.is_still_in:
        return _("In the final")
    if progress.is_still_in and progress.round_reached == 1:
        return _("Still in")
    if progress.is_still_in:
        return _("Through to round %(round)d") % facts
    if progress.last_place is None:
        return _("Forfeited or withdrew in round %(round)d") % facts
    if progress.last_place == 1:
        return _("Shared first place in round %(round)d, and the better seed went on") % facts
    if progress.round_reached == final:
        is_pair = field.table_size == 2
        return _("Lost the final") if is_pair else _("Place %(place)d in the final") % facts
    if field.table_size > 2:
        return _("Out in round %(round)d, in place %(place)d at the table") % facts
    return _("Out in round %(round)d") % facts
