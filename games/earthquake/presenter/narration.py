"""Turns each event into a sentence for the match's log."""

from games.earthquake.presenter.names import listed, set_as_object
from games.earthquake.rules.cards import cards_in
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
from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext, ngettext


def narrate(event: Event, reader: Reader) -> str:
    """The event's sentence, or "" for routine ones: old sets leaving, and others' draws."""
    if isinstance(event, Reshuffled):
        return gettext("The discard pile was shuffled into a new draw pile.")
    seat = event.first if isinstance(event, Started) else getattr(event, "seat", None)
    if seat is None:
        return ""
    sentence = _sentence(event, seat, reader)
    return sentence and sentence % {"name": reader.subject(seat), **_facts(event)}


def _sentence(event: Event, seat: int, reader: Reader) -> str:
    match event:
        case SpecialPlayed():
            return _your_special(event) if reader.is_you(seat) else _their_special(event)
        case Won(score=score) if seat in reader.stand_ins:
            return ngettext(
                "%(name)s reached the target with %(score)d point.",
                "%(name)s reached the target with %(score)d points.",
                score,
            )
    return _by_you(event) if reader.is_you(seat) else _by_another(event)


def _facts(event: Event) -> dict[str, object]:
    match event:
        case Started(target=target):
            return {"target": target}
        case SetPlayed(played=played, on_table=on_table, points=points):
            cards = set_as_object(played)
            return {"cards": cards, "size": played.size, "on_table": on_table, "points": points}
        case SpecialPlayed(points=points, swept=swept):
            return {"points": points, "swept": len(cards_in(swept))}
        case Drew(cards=drawn):
            return {"cards": listed(drawn)}
        case Won(score=score):
            return {"score": score}
    return {}


def _by_you(event: Event) -> str:
    match event:
        case Started(target=target):
            return ngettext(
                "You got the first turn. The target is %(target)d point.",
                "You got the first turn. The target is %(target)d points.",
                target,
            )
        case SetPlayed():
            return gettext("You played %(cards)s: %(size)d × %(on_table)d = %(points)d.")
        case Drew(cards=cards) if cards:
            # Translators: "cards" is a list of cards, in the nominative.
            return gettext("You drew %(cards)s.")
        case TurnEnded():
            return gettext("You ended the turn.")
        case RanOut(clones=0):
            return gettext("You ran out of cards, so the turn ended.")
        case RanOut():
            return gettext("You had only Clones left, so the turn ended.")
        case Won(score=score):
            return ngettext(
                "You won with %(score)d point.", "You won with %(score)d points.", score
            )
    return ""


def _by_another(event: Event) -> str:
    match event:
        case Started(target=target):
            return ngettext(
                "%(name)s got the first turn. The target is %(target)d point.",
                "%(name)s got the first turn. The target is %(target)d points.",
                target,
            )
        case SetPlayed():
            return gettext("%(name)s played %(cards)s: %(size)d × %(on_table)d = %(points)d.")
        case Drew(cards=cards) if cards:
            # Translators: "cards" is a list of cards, in the nominative.
            return gettext("%(name)s drew %(cards)s.")
        case TurnEnded():
            return gettext("%(name)s ended the turn.")
        case RanOut(clones=0):
            return gettext("%(name)s ran out of cards, so the turn ended.")
        case RanOut():
            return gettext("%(name)s had only Clones left, so the turn ended.")
        case Won(score=score):
            return ngettext(
                "%(name)s won with %(score)d point.", "%(name)s won with %(score)d points.", score
            )
    return ""


def _your_special(event: SpecialPlayed) -> str:
    match event.card:
        case "earthquake" if event.swept:
            return ngettext(
                "You played Earthquake and shook %(swept)d card off the table.",
                "You played Earthquake and shook %(swept)d cards off the table.",
                len(cards_in(event.swept)),
            )
        case "earthquake":
            return gettext("You played Earthquake on an empty table.")
        case "opportunity":
            return gettext("You played Opportunity to draw more cards.")
        case "prosper":
            return ngettext(
                "You played Prosper for %(points)d point.",
                "You played Prosper for %(points)d points.",
                event.points,
            )
        case "time-warp":
            return gettext("You played Time Warp: no limit on plays this turn.")


def _their_special(event: SpecialPlayed) -> str:
    match event.card:
        case "earthquake" if event.swept:
            return ngettext(
                "%(name)s played Earthquake and shook %(swept)d card off the table.",
                "%(name)s played Earthquake and shook %(swept)d cards off the table.",
                len(cards_in(event.swept)),
            )
        case "earthquake":
            return gettext("%(name)s played Earthquake on an empty table.")
        case "opportunity":
            return gettext("%(name)s played Opportunity to draw more cards.")
        case "prosper":
            return ngettext(
                "%(name)s played Prosper for %(points)d point.",
                "%(name)s played Prosper for %(points)d points.",
                event.points,
            )
        case "time-warp":
            return gettext("%(name)s played Time Warp: no limit on plays this turn.")
