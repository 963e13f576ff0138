"""Turns the events of a move into the sentences of the log."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.engine.contract import Event
from games.engine.game import AnyGame
from games.engine.presenter import Reader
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
    # The referee's events are about a seat's person, whoever is playing it.
    person = replace(reader, stand_ins=()).subject
    match event:
        case Resigned(seat):
            return _("%(who)s resigned.") % {"who": person(seat)}
        case RanOutOfTime(seat):
            return _("%(who)s ran out of time.") % {"who": person(seat)}
        case Forfeited():
            return _forfeit_sentence(event, reader)
        case UsedHint(seat):
            return _("%(who)s used a hint.") % {"who": person(seat)}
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
    if resigned[-1] == reader.seat:
        return _("You resigned.")
    return _("%(name)s resigned.") % {"name": reader.names[resigned[-1]]}


def _forfeit_sentence(event: Forfeited, reader: Reader) -> str:
    if event.was_absent:
        own = _("You did not come in time, which counts as resigning.")
        other = _("%(name)s did not come in time, which counts as resigning.")
    else:
        own = _("You are out of the tournament, which counts as resigning.")
        other = _("%(name)s is out of the tournament, which counts as resigning.")
    return own if event.seat == reader.seat else other % {"name": reader.names[event.seat]}
