"""Turns each event into a sentence for the log."""

from games.engine.contract import Event
from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext
from games.entropia.presenter import log_of_others, log_of_reader
from games.entropia.presenter.faces import listed, name_of
from games.entropia.rules import events
from games.entropia.rules.actions import Fuse
from games.entropia.rules.cards import PLANETS_TO_WIN

CONSEQUENCES = (
    events.FusionStopped,
    events.FusionSaved,
    events.Returned,
    events.Destroyed,
    events.FoundNothing,
)


def narrate(event: Event, reader: Reader) -> str:
    """The event's sentence. A pass after a fusion has none, since the fusion's result shows it."""
    if isinstance(event, events.Fused):
        return fusion_sentence(event.seat, event.fusion, reader)
    sentence = _sentence(event, reader)
    return sentence and fill(sentence, _facts(event, reader))


def is_consequence(event: Event) -> bool:
    return isinstance(event, CONSEQUENCES)


def fusion_sentence(seat: int, fusion: Fuse, reader: Reader) -> str:
    if reader.is_you(seat):
        sentence = log_of_reader.fusion_by_you(fusion)
    elif fusion.target is not None and fusion.target == reader.seat:
        sentence = log_of_reader.fusion_at_you(fusion)
    else:
        sentence = log_of_others.fusion(fusion)
    return sentence % {**_facts(fusion, reader), "name": reader.subject(seat)}


def _sentence(event: Event, reader: Reader) -> str:
    """The message for whoever acted and whoever was the target, with its slots still empty."""
    if sentence := _of_nobody(event, reader):
        return sentence
    if hasattr(event, "target") and event.target == reader.seat:
        return log_of_reader.done_to_you(event)
    seat = event.first if isinstance(event, events.RoundStarted) else getattr(event, "seat", None)
    if seat is not None and reader.is_you(seat) and not is_consequence(event):
        return log_of_reader.done_by_you(event)
    return log_of_others.done(event)


def _of_nobody(event: Event, reader: Reader) -> str:
    match event:
        case events.MatchWon(seat) if seat in reader.stand_ins:
            return gettext("That was the last round.")
        case events.Reshuffled():
            return gettext("The discard pile was shuffled into a new deck.")
        case events.FusionStopped():
            return gettext("%(card)s was cancelled, and did nothing.")
        case events.FusionSaved():
            return gettext("%(card)s went ahead after all.")
    return ""


def _facts(source: Event | Fuse, reader: Reader) -> dict[str, object]:
    """The values for a sentence's placeholders: the source's fields, with seats and cards named."""
    facts: dict[str, object] = {"goal": PLANETS_TO_WIN}
    for field in source.__struct_fields__:
        match field, getattr(source, field):
            case "seat" | "first", seat:
                facts["name"] = reader.subject(seat)
            case "target", int(seat):
                facts[field] = reader.names[seat]
            case "card" | "planet" | "against", card if card:
                facts[field] = name_of(card)
            case _, (*cards,):
                facts[field] = listed(cards)
            case _, value:
                facts[field] = value
    return facts
