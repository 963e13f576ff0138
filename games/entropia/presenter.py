"""Entropia in words and pictures, as the functions of the `Presenter` protocol."""

from collections.abc import Sequence

from games.engine.contract import Event
from games.engine.presenting import Offer, Reader
from games.engine.words import gettext, ngettext
from games.entropia.actions import Play
from games.entropia.cards import PLANETS
from games.entropia.view import View


def prompt(view: View, reader: Reader) -> str:
    return gettext("%(name)s’s turn") % {"name": reader.names[view.turn]}


def offer(view: View, action: Play, reader: Reader) -> Offer:
    return Offer(action.key)


def narrate(event: Event, reader: Reader) -> str:
    return repr(event)


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> object:
    return view


def scores(view: View) -> tuple[int, ...]:
    return tuple(player.rounds_won for player in view.players)


def standing(view: View, seat: int) -> str:
    won = view.players[seat].rounds_won
    return ngettext("%d round", "%d rounds", won) % won


def verdict(view: View, reader: Reader) -> str:
    return gettext("%(name)s won the match.") % {"name": reader.subject(view.turn)}


def gallery() -> object:
    return PLANETS
