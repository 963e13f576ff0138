"""Turns each event into a sentence for the match's log."""

from games.engine.contract import Event
from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext
from games.solarcards.presenter import log_of_others, log_of_reader
from games.solarcards.presenter.names import in_sentence, listed, name_with_radius, named
from games.solarcards.rules import cards, events
from games.solarcards.rules.legal_actions import attack_radius


def narrate(event: Event, reader: Reader) -> str:
    """The event's sentence, or "" for routine ones: a turn's start, and others' draws."""
    seat = event.first if isinstance(event, events.Started) else getattr(event, "seat", None)
    sentence = _of_nobody(event, reader) or ("" if seat is None else _of_seat(event, seat, reader))
    name = "" if seat is None else reader.subject(seat)
    return sentence and fill(sentence, {"name": name, **_facts(event, reader)})


def is_consequence(event: Event) -> bool:
    return isinstance(event, events.LeftAlone | events.Swallowed)


def _of_nobody(event: Event, reader: Reader) -> str:
    match event:
        case events.LeftAlone():
            # Translators: Its defender, or the card that it defended, has left the table.
            return gettext("That left %(card)s standing alone.")
        case events.Swallowed(victim=victim) if victim == reader.seat:
            return gettext("The Black Hole swallowed your %(card)s.")
        case events.Swallowed():
            return gettext("The Black Hole swallowed %(victim)s’s %(card)s.")
        case events.Won(seat) if seat in reader.stand_ins:
            return gettext("That Star ended the match.")
        case events.Scored():
            return gettext("Every hand and deck ran out, so the tables were scored.")
    return ""


def _of_seat(event: Event, seat: int, reader: Reader) -> str:
    if isinstance(event, events.Attacked) and event.victim == reader.seat:
        return gettext("%(name)s destroyed your %(target)s with %(card)s.")
    return log_of_reader.done(event) if reader.is_you(seat) else log_of_others.done(event)


def _facts(event: Event, reader: Reader) -> dict[str, object]:
    """What fills a sentence, apart from the name of the seat that it is about."""
    match event:
        case events.Attacked():
            return _facts_of_attack(event, reader)
        case events.Summoned(card=card, sacrificed=paid) if paid:
            return {"card": in_sentence(card), "paid": listed(paid)}
        case events.Defended(defender=defender, card=card):
            return {"card": in_sentence(card), "defender": in_sentence(defender)}
        case events.Swallowed(victim=victim, target=target):
            return {"card": named(target), "victim": reader.names[victim]}
        case events.Buried(zone="hand", count=count):
            return {"count": count}
        case events.Buried(cards=moved) | events.Drew(cards=moved):
            return {"cards": listed(moved)}
    only = getattr(event, "card", None)
    return {"card": in_sentence(only)} if only else {}


def _facts_of_attack(event: events.Attacked, reader: Reader) -> dict[str, object]:
    return {
        "victim": reader.names[event.victim],
        "target": name_with_radius(named(event.target), cards.RADIUS[event.target]),
        "card": name_with_radius(in_sentence(event.card), attack_radius(event.card, event.anomaly)),
    }
