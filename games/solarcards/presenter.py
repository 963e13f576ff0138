"""SolarCards in words, as the functions of the `Presenter` protocol."""

from collections.abc import Sequence

from games.engine.contract import Event
from games.engine.presenting import Offer, Reader
from games.engine.words import gettext, ngettext
from games.solarcards.actions import Play
from games.solarcards.gallery import gallery
from games.solarcards.view import View

__all__ = ["board", "gallery", "narrate", "offer", "prompt", "scores", "standing", "verdict"]


def prompt(view: View, reader: Reader) -> str:
    return gettext("%(name)s to play") % {"name": reader.subject(view.waiting[0])}


def offer(view: View, action: Play, reader: Reader) -> Offer:
    return Offer(action.key)


def narrate(event: Event, reader: Reader) -> str:
    return repr(event)


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> View:
    return view


def scores(view: View) -> tuple[int, ...]:
    return tuple(player.score for player in view.players)


def standing(view: View, seat: int) -> str:
    score = view.players[seat].score
    return ngettext("%d point", "%d points", score) % score


def verdict(view: View, reader: Reader) -> str:
    if view.player.star:
        return gettext("%(name)s summoned a Star.") % {"name": reader.subject(view.turn.seat)}
    return gettext("The cards ran out, so the tables were scored.")
