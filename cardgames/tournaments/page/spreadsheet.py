"""Writes the standings as CSV that a spreadsheet opens safely, in any script."""

import csv
from io import StringIO

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cardgames.tournaments.formats.tie_breaks import tie_break_order
from cardgames.tournaments.page import wording
from cardgames.tournaments.page.scoreboard import Scoreboard
from cardgames.tournaments.page.standings import Line, lines_of
from games.engine.text.bidi import plain

# A spreadsheet would run a cell that starts with one of these, or with its full-width twin.
FORMULA_STARTS = tuple("=+-@\t\r\n\uff1d\uff0b\uff0d\uff20")
DECIMALS = 4

Cell = str | float | None


def as_csv(board: Scoreboard) -> bytes:
    """It starts with a byte order mark, without which Excel does not read UTF-8."""
    text = StringIO()
    # Quoted, a name cannot start a cell of its own where the separator is a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in (_headings(board), *map(_cells, lines_of(board))):
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return text.getvalue().encode("utf-8-sig")


def _headings(board: Scoreboard) -> list[Cell]:
    field = board.field
    tie_breaks = tie_break_order(field.format, field.table_size)
    return [
        *(pgettext("in the standings", "Rank"), _("Player"), _("Username"), _("Points")),
        *(_("Wins"), _("Shared wins"), _("Losses")),
        *(_("Tie-break: %(name)s") % {"name": wording.TIE_BREAKS[each]} for each in tie_breaks),
        *(_("Round %(number)d") % {"number": n} for n in range(1, field.rounds_made + 1)),
        *(_("Reason for the rank"), pgettext("from a tournament", "Withdrawal")),
    ]


def _cells(line: Line) -> list[Cell]:
    row, user = line.row, line.entry.user
    return [
        *(line.rank, str(user), user.username if user.is_active else "", row.points),
        *(row.wins, row.shared_wins, row.losses),
        *(round(float(each.value), DECIMALS) for each in row.tie_breaks),
        *(str(wording.RESULTS[each.result]) if each else "" for each in row.rounds),
        *(line.why, line.entry.get_withdrawal_display()),
    ]


def _as_text(cell: str) -> str:
    text = plain(cell)
    is_formula = text.startswith(FORMULA_STARTS) or text.lstrip().startswith(FORMULA_STARTS)
    return f"'{text}" if is_formula else text
