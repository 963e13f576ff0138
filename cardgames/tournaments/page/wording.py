"""The words for results, tie-breaks and their sums."""

from fractions import Fraction
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from cardgames.tournaments.formats.rows import Criterion, Result, Term

RESULTS = {
    Result.UNDECIDED: pgettext_lazy("a player's result", "Playing"),
    Result.WIN: pgettext_lazy("a player's result", "Won"),
    Result.SHARED_WIN: pgettext_lazy("a player's result", "Shared first place"),
    Result.LOSS: pgettext_lazy("a player's result", "Lost"),
    Result.FORFEIT: pgettext_lazy("a player's result", "Forfeited"),
    Result.WALKOVER: pgettext_lazy("a player's result", "Won by walkover"),
    Result.BYE: pgettext_lazy("a player's result", "Had a bye"),
    Result.REST: pgettext_lazy("a player's result", "Sat out"),
}
TIE_BREAKS = {
    Criterion.OPPONENTS_WIN_RATE: _("Opponents’ win rate"),
    Criterion.SONNEBORN_BERGER: _("Sonneborn-Berger"),
    Criterion.PLACES: _("Places at the table"),
    Criterion.HEAD_TO_HEAD: _("Head to head"),
    Criterion.WINS: _("Wins"),
}
MEANINGS = {
    Criterion.OPPONENTS_WIN_RATE: _(
        "The average share of their possible points that a player’s opponents won. Nobody counts "
        "for less than %(floor)s. Byes and forfeits are left out."
    ),
    Criterion.SONNEBORN_BERGER: _(
        "The points of every opponent whom a player beat, and half those of any who were level."
    ),
    Criterion.PLACES: _(
        "The average share of a table that a player finished ahead of. Being level counts half."
    ),
    Criterion.HEAD_TO_HEAD: _(
        "Among those who are still tied: the times ahead of one of them, less the times behind."
    ),
    Criterion.WINS: _("The number of wins, with walkovers."),
}
AHEAD = {
    Criterion.OPPONENTS_WIN_RATE: _("Ahead of %(name)s on opponents’ win rate"),
    Criterion.SONNEBORN_BERGER: _("Ahead of %(name)s on Sonneborn-Berger"),
    Criterion.PLACES: _("Ahead of %(name)s on places at the table"),
    Criterion.HEAD_TO_HEAD: _("Ahead of %(name)s on head to head"),
    Criterion.WINS: _("Ahead of %(name)s on wins"),
}
BEHIND = {
    Criterion.OPPONENTS_WIN_RATE: _("Behind %(name)s on opponents’ win rate"),
    Criterion.SONNEBORN_BERGER: _("Behind %(name)s on Sonneborn-Berger"),
    Criterion.PLACES: _("Behind %(name)s on places at the table"),
    Criterion.HEAD_TO_HEAD: _("Behind %(name)s on head to head"),
    Criterion.WINS: _("Behind %(name)s on wins"),
}
MINUS = "\N{MINUS SIGN}"
SHARES = (Criterion.OPPONENTS_WIN_RATE, Criterion.PLACES)


def figure(criterion: Criterion, value: Fraction) -> str:
    if criterion in SHARES:
        # Translators: a percentage.
        return gettext("%(number)s%%") % {"number": _number(value * 100)}
    if criterion == Criterion.HEAD_TO_HEAD and value:
        return f"{'+' if value > 0 else MINUS}{_number(abs(value))}"
    return _number(value)


def working(criterion: Criterion, term: Term) -> str:
    """Says where one term of a sum comes from, if its value alone does not."""
    if term.part is None or term.whole is None:
        return ""
    facts: dict[str, Any] = {"part": _number(term.part), "whole": term.whole}
    if criterion == Criterion.SONNEBORN_BERGER:
        return f"{facts['part']} × {term.whole}"
    if criterion == Criterion.PLACES:
        return gettext("Opponents beaten: %(part)s of %(whole)d") % facts
    if term.is_floored:
        return gettext("Points: %(part)s of %(whole)d, raised to the minimum") % facts
    return gettext("Points: %(part)s of %(whole)d") % facts


def _number(value: Fraction) -> str:
    rounded = round(value, 1)
    return number_format(float(rounded), decimal_pos=0 if rounded.denominator == 1 else 1)
