"""Turns the events of a move into the sentences of the log."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.engine.contract import Event
from games.engine.game import AnyGame
from games.engine.presenter.interface import Reader
from games.engine.referee import (
    BotsStoodIn,
    Forfeited,
    NoPersonLeft,
    RanOutOfTime,
    Resigned,
    UsedHint,
)


def narrate(game: AnyGame, events: Sequence[Event], reader: Reader) -> list[str]:
    """Returns a sentence for each of one move's events that has one."""
    reader = with_stand_ins(reader, events)
    return [sentence for event in events if (sentence := sentence_of(game, event, reader))]


def with_stand_ins(reader: Reader, events: Sequence[Event]) -> Reader:
    """Returns the reader, with the people's seats that bots were playing during this move."""
    for event in events:
        if isinstance(event, BotsStoodIn):
            return replace(reader, stand_ins=event.seats)
    return reader


def sentence_of(game: AnyGame, event: Event, reader: Reader) -> str:
    """The event's sentence, or "". The reader must come from `with_stand_ins`."""
    match event:
        case Resigned(seat):
            return _resignation(seat, reader)
        case RanOutOfTime(seat):
            return _about(seat, reader, _("You ran out of time."), _("%(name)s ran out of time."))
        case Forfeited():
            return _forfeit_sentence(event, reader)
        case UsedHint(seat):
            return _about(seat, reader, _("You used a hint."), _("%(name)s used a hint."))
        case NoPersonLeft():
            return _("Only bots were left, so the match ended.")
        case BotsStoodIn():
            return ""
    return game.presenter.narrate(event, reader)


def last_resignation(resigned: Sequence[int], last_events: Sequence[Event], reader: Reader) -> str:
    """Says how a match ended by resignation, given the events of its last move."""
    for event in last_events:
        if isinstance(event, Forfeited):
            return _forfeit_sentence(event, reader)
    return _resignation(resigned[-1], reader)


def _resignation(seat: int, reader: Reader) -> str:
    return _about(seat, reader, _("You resigned."), _("%(name)s resigned."))


def _forfeit_sentence(event: Forfeited, reader: Reader) -> str:
    if event.was_absent:
        own = _("You did not come in time, which counts as resigning.")
        other = _("%(name)s did not come in time, which counts as resigning.")
    else:
        own = _("You are out of the tournament, which counts as resigning.")
        other = _("%(name)s is out of the tournament, which counts as resigning.")
    return _about(event.seat, reader, own, other)


def _about(seat: int, reader: Reader, own: str, other: str) -> str:
    """The referee's events are about a seat's person, whoever is playing it."""
    return own if seat == reader.seat else other % {"name": reader.names[seat]}
