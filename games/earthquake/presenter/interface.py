"""Earthquake's implementation of the `Presenter` protocol."""

from games.earthquake.presenter.board import board
from games.earthquake.presenter.gallery import gallery
from games.earthquake.presenter.names import in_points
from games.earthquake.presenter.narration import narrate
from games.earthquake.presenter.offers import offer
from games.earthquake.presenter.reasons.drawbacks import drawback
from games.earthquake.presenter.reasons.merits import merit
from games.earthquake.rules.cards import PLAYS_PER_TURN
from games.earthquake.rules.view import View
from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext, ngettext

__all__ = [
    "board",
    "drawback",
    "gallery",
    "margin_text",
    "merit",
    "narrate",
    "offer",
    "prompt",
    "result_text",
    "scores",
    "scoring_note",
    "verdict",
]


def prompt(view: View, reader: Reader) -> str:
    if view.turn == reader.seat:
        # Translators: Counts the plays of a turn: the first of two, or the second.
        usual = gettext("Your turn: play %(play)d of %(plays)d")
        warped = gettext("Your turn: no limit on plays")
    else:
        usual = gettext("%(name)s’s turn: play %(play)d of %(plays)d")
        warped = gettext("%(name)s’s turn: no limit on plays")
    facts = {"name": reader.names[view.turn], "play": view.plays_made + 1, "plays": PLAYS_PER_TURN}
    return (warped if view.warped else usual) % facts


def scores(view: View) -> tuple[int, ...]:
    return tuple(player.score for player in view.players)


def scoring_note() -> str:
    return ""


def margin_text(lead: int) -> str:
    if lead > 0:
        return ngettext("Won by %(count)d point", "Won by %(count)d points", lead) % {"count": lead}
    return ngettext("Lost by %(count)d point", "Lost by %(count)d points", -lead) % {"count": -lead}


def result_text(view: View, seat: int) -> str:
    return in_points(view.players[seat].score)


def verdict(view: View, reader: Reader) -> str:
    best, second, *_ = sorted(scores(view), reverse=True)
    if reader.is_you(view.turn):
        sentence = ngettext(
            "You reached %(target)d first, and won by %(lead)d point.",
            "You reached %(target)d first, and won by %(lead)d points.",
            best - second,
        )
    else:
        sentence = ngettext(
            "%(name)s reached %(target)d first, and won by %(lead)d point.",
            "%(name)s reached %(target)d first, and won by %(lead)d points.",
            best - second,
        )
    facts = {"name": reader.subject(view.turn), "target": view.target, "lead": best - second}
    return sentence % facts
