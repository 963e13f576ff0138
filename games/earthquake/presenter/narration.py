"""Turns each event into a sentence for the match's log."""

from games.earthquake.presenter.names import listed, set_name
from games.earthquake.rules.cards import EARTHQUAKE, OPPORTUNITY, PROSPER, TIME_WARP, cards_in
from games.earthquake.rules.events import (
    Drew,
    RanOut,
    Reshuffled,
    SetPlayed,
    SpecialPlayed,
    Started,
    TurnEnded,
    Won,
)
from games.engine.contract import Event
from games.engine.presenter import Reader
from games.engine.translation import gettext, ngettext


def narrate(event: Event, reader: Reader) -> str:
    """The event's sentence, or "" for routine ones: old sets leaving, and others' draws."""
    match event:
        case Started(first, target):
            sentence = gettext("%(name)s got the first turn. The target is %(target)d points.")
            return sentence % {"name": reader.subject(first), "target": target}
        case SetPlayed():
            return _set_played(event, reader.subject(event.seat))
        case SpecialPlayed():
            return _special_played(event, reader.subject(event.seat))
        case Drew(seat, cards=cards) if cards:
            sentence = gettext("%(name)s drew %(cards)s.")
            return sentence % {"name": reader.subject(seat), "cards": listed(cards)}
        case Reshuffled():
            return gettext("The discard pile was shuffled into a new draw pile.")
        case TurnEnded(seat):
            return gettext("%(name)s ended the turn.") % {"name": reader.subject(seat)}
        case RanOut(seat, clones):
            return _ran_out(clones) % {"name": reader.subject(seat)}
        case Won(seat, score) if seat in reader.stand_ins:
            sentence = gettext("%(name)s reached the target with %(score)d points.")
            return sentence % {"name": reader.subject(seat), "score": score}
        case Won(seat, score):
            sentence = gettext("%(name)s won with %(score)d points.")
            return sentence % {"name": reader.subject(seat), "score": score}
    return ""


def _set_played(event: SetPlayed, name: str) -> str:
    return gettext("%(name)s played %(cards)s: %(size)d × %(on_table)d = %(points)d.") % {
        "name": name,
        "cards": set_name(event.played),
        "size": event.played.size,
        "on_table": event.on_table,
        "points": event.points,
    }


def _special_played(event: SpecialPlayed, name: str) -> str:
    swept = len(cards_in(event.swept))
    sentences = {
        EARTHQUAKE: _earthquake(swept),
        OPPORTUNITY: gettext("%(name)s played Opportunity to draw more cards."),
        PROSPER: gettext("%(name)s played Prosper for %(points)d points."),
        TIME_WARP: gettext("%(name)s played Time Warp: no limit on plays this turn."),
    }
    return sentences[event.card] % {"name": name, "points": event.points, "swept": swept}


def _earthquake(swept: int) -> str:
    if not swept:
        return gettext("%(name)s played Earthquake on an empty table.")
    return ngettext(
        "%(name)s played Earthquake and shook %(swept)d card off the table.",
        "%(name)s played Earthquake and shook %(swept)d cards off the table.",
        swept,
    )


def _ran_out(clones: int) -> str:
    if clones:
        return gettext("%(name)s had only Clones left, so the turn ended.")
    return gettext("%(name)s ran out of cards, so the turn ended.")
