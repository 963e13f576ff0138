"""Words a try's result, and the text to share. Neither names a card or a move."""

from collections.abc import Iterable
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.daily.models import Try
from cardgames.daily.rankings import Row
from games import registry


def result_text(attempt: Try) -> str:
    if attempt.place is None:
        return _("Did not finish")
    if attempt.place == 1 and not attempt.margin:
        return _("Shared the win")
    return registry.get(attempt.deal.slug).presenter.margin_text(attempt.margin)


def share_text(day: date, rows: Iterable[Row], streak: int, address: str) -> str:
    """One line for each try that was played to its end, or "" if none was."""
    played = [row for row in rows if row.attempt.place]
    if not played:
        return ""
    is_practice = played[0].attempt.deal.is_practice
    heading = _("Practice deal, %(day)s") if is_practice else _("Daily deal, %(day)s")
    lines = [heading % {"day": date_format(day, "MONTH_DAY_FORMAT")}, *map(_line, played)]
    if streak > 1:
        in_a_row = ngettext("%(days)s day in a row", "%(days)s days in a row", streak)
        lines.append(in_a_row % {"days": streak})
    return "\n".join([*lines, address])


def _line(row: Row) -> str:
    parts = [_(registry.get(row.attempt.deal.slug).name), result_text(row.attempt)]
    if row.accuracy is not None:
        parts.append(_("%(percent)d%% accuracy") % {"percent": row.accuracy})
    return " · ".join(parts)
