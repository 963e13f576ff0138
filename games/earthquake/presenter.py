"""Earthquake in plain words."""

from collections.abc import Sequence

from games.earthquake.actions import Play
from games.earthquake.cards import CARDS
from games.earthquake.events import SetPlayed
from games.earthquake.view import View
from games.engine.contract import Event
from games.engine.presenting import Offer, Reader


def prompt(view: View, reader: Reader) -> str:
    return f"{reader.subject(view.turn)} to play."


def offer(view: View, action: Play, reader: Reader) -> Offer:
    return Offer(action.key)


def narrate(event: Event, reader: Reader) -> str:
    if isinstance(event, SetPlayed):
        return f"{reader.subject(event.seat)} scored {event.points}."
    return ""


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> object:
    return view


def scores(view: View) -> tuple[int, ...]:
    return tuple(player.score for player in view.players)


def standing(view: View, seat: int) -> str:
    return f"{view.players[seat].score} points"


def verdict(view: View, reader: Reader) -> str:
    return f"{reader.subject(view.turn)} reached {view.target} points first."


def gallery() -> object:
    return CARDS
