"""Sets out one player's results and the sum behind each of their tie-breaks."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.tournaments.formats.results import Format
from cardgames.tournaments.formats.rows import Criterion, StandingsRow, TieBreak
from cardgames.tournaments.formats.tie_breaks import tie_break_order, win_rate_floor
from cardgames.tournaments.models import Tournament
from cardgames.tournaments.page import wording
from cardgames.tournaments.page.scoreboard import Scoreboard


@dataclass(frozen=True)
class Addend:
    round: int
    people: list[User]
    working: str
    value: str


@dataclass(frozen=True)
class Sum:
    label: str
    meaning: str
    addends: list[Addend]
    working: str
    """How an average comes from its addends."""
    value: str


def tie_breaks_of(tournament: Tournament) -> list[tuple[str, str]]:
    """The name and the meaning of each, in the order in which they apply."""
    order = tie_break_order(Format(tournament.format), tournament.table_size)
    return [(str(wording.TIE_BREAKS[c]), _meaning(c, tournament.table_size)) for c in order]


def sums_of(board: Scoreboard, row: StandingsRow) -> list[Sum]:
    return [_points(board, row), *(_tie_break(board, each) for each in row.tie_breaks)]


def _points(board: Scoreboard, row: StandingsRow) -> Sum:
    addends = [
        Addend(
            number,
            [board.entries[seed].user for seed in each.opponents] if each else [],
            str(wording.RESULTS[each.result]) if each else _("Was not paired"),
            str(each.points if each else 0),
        )
        for number, each in enumerate(row.rounds, 1)
        if each or not row.progress
    ]
    if row.progress:
        return Sum(_("Results"), "", [replace(each, value="") for each in addends], "", "")
    return Sum(_("Points"), "", addends, "", str(row.points))


def _tie_break(board: Scoreboard, tie_break: TieBreak) -> Sum:
    criterion, count = tie_break.criterion, len(tie_break.terms)
    addends = [
        Addend(
            term.round,
            [board.entries[term.opponent].user] if term.opponent else [],
            wording.working(criterion, term),
            wording.figure(criterion, term.value),
        )
        for term in tie_break.terms
    ]
    total = wording.figure(criterion, tie_break.total)
    return Sum(
        str(wording.TIE_BREAKS[criterion]),
        _meaning(criterion, board.field.table_size),
        addends,
        f"{total} ÷ {count}" if tie_break.is_average and count else "",
        wording.figure(criterion, tie_break.value),
    )


def _meaning(criterion: Criterion, table_size: int) -> str:
    floor = wording.figure(Criterion.OPPONENTS_WIN_RATE, win_rate_floor(table_size))
    return wording.MEANINGS[criterion] % {"floor": floor}
