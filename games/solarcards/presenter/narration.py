"""Turns each event into a sentence for the match's log."""

from games.engine.contract import Event
from games.engine.presenter import Reader
from games.engine.translation import gettext, gettext_noop, ngettext
from games.solarcards.presenter.names import in_sentence, listed, name_of, name_with_radius
from games.solarcards.rules import cards, events
from games.solarcards.rules.legal_actions import attack_radius

EFFECTS = {
    cards.WORMHOLE: gettext_noop("%(name)s played Wormhole, to attack past a defender."),
    cards.SLINGSHOT: gettext_noop("%(name)s played Slingshot, to attack with a tripled radius."),
    cards.ECLIPSE: gettext_noop("%(name)s played Eclipse, and cannot be attacked for a round."),
    cards.TIME_DILATION: gettext_noop("%(name)s played Time Dilation, for a second action."),
    cards.BIG_BANG: gettext_noop("%(name)s played Big Bang: everyone gives up hand or table."),
}


def narrate(event: Event, reader: Reader) -> str:
    """The event's sentence, or "" for routine ones: a turn's start, and others' draws."""
    sentence, facts = _line(event, reader)
    seat = event.first if isinstance(event, events.Started) else getattr(event, "seat", None)
    return sentence % {"name": "" if seat is None else reader.subject(seat), **facts}


Line = tuple[str, dict[str, object]]
"""A sentence, and what fills it apart from the name of the seat that it is about."""


def _line(event: Event, reader: Reader) -> Line:
    return (
        _at_the_table(event, reader)
        or _of_anomalies(event, reader)
        or _of_the_match(event, reader)
        or ("", {})
    )


def _at_the_table(event: Event, reader: Reader) -> Line | None:
    match event:
        case events.Summoned(card=card, sacrificed=()):
            return gettext("%(name)s summoned %(card)s."), {"card": in_sentence(card)}
        case events.Summoned(card=card, sacrificed=paid):
            sentence = gettext("%(name)s sacrificed %(paid)s to summon %(card)s.")
            return sentence, {"card": in_sentence(card), "paid": listed(paid)}
        case events.Attacked():
            return _attacked(event, reader)
        case events.Defended(defender=defender, card=card):
            sentence = gettext("%(name)s defended %(card)s with %(defender)s.")
            return sentence, {"card": in_sentence(card), "defender": in_sentence(defender)}
        case events.Stood(card=card):
            return gettext("%(name)s stood %(card)s upright."), {"card": in_sentence(card)}
        case events.LeftAlone(card=card):
            return gettext("That left %(card)s standing alone."), {"card": in_sentence(card)}
        case events.Discarded(card=card):
            return gettext("%(name)s discarded %(card)s."), {"card": in_sentence(card)}
        case events.CouldNotAct():
            return gettext("%(name)s could neither summon nor attack."), {}
    return None


def _attacked(event: events.Attacked, reader: Reader) -> Line:
    if event.victim == reader.seat:
        sentence = gettext("%(name)s destroyed your %(target)s with %(card)s.")
    else:
        sentence = gettext("%(name)s destroyed %(victim)s’s %(target)s with %(card)s.")
    return sentence, {
        "victim": reader.names[event.victim],
        "target": name_with_radius(name_of(event.target), cards.RADIUS[event.target]),
        "card": name_with_radius(in_sentence(event.card), attack_radius(event.card, event.anomaly)),
    }


def _of_anomalies(event: Event, reader: Reader) -> Line | None:
    match event:
        case events.AnomalyPlayed(card=card) if card in EFFECTS:
            return gettext(EFFECTS[card]), {}
        case events.AnomalyPlayed(card=card):
            return gettext("%(name)s played %(card)s."), {"card": name_of(card)}
        case events.Swallowed(victim=victim, target=target):
            yours = gettext("The Black Hole swallowed your %(card)s.")
            theirs = gettext("The Black Hole swallowed %(victim)s’s %(card)s.")
            facts: dict[str, object] = {"card": name_of(target), "victim": reader.names[victim]}
            return yours if victim == reader.seat else theirs, facts
        case events.Recovered(card=card):
            sentence = gettext("%(name)s took %(card)s back from the graveyard.")
            return sentence, {"card": in_sentence(card)}
        case events.Took(card=card):
            taken = in_sentence(card) if card else gettext("a card")
            return gettext("%(name)s took %(card)s from the deck."), {"card": taken}
        case events.EclipseEnded():
            return gettext("%(name)s came out of the Eclipse."), {}
    return _of_a_big_bang(event, reader)


def _of_a_big_bang(event: Event, reader: Reader) -> Line | None:
    match event:
        case events.Chose(seat=seat, zone="hand") if reader.is_you(seat):
            return gettext("You chose your hand."), {}
        case events.Chose(seat=seat, zone="table") if reader.is_you(seat):
            return gettext("You chose your table."), {}
        case events.Chose(zone="hand"):
            return gettext("%(name)s chose their hand."), {}
        case events.Chose(zone="table"):
            return gettext("%(name)s chose their table."), {}
        case events.Buried(zone="table", cards=buried):
            sentence = gettext("%(name)s put %(cards)s from the table under the deck.")
            return sentence, {"cards": listed(buried)}
        case events.Buried(count=count):
            sentence = ngettext(
                "%(name)s put a hand of %(count)d card under the deck.",
                "%(name)s put a hand of %(count)d cards under the deck.",
                count,
            )
            return sentence, {"count": count}
        case events.BuriedNothing():
            return gettext("%(name)s chose an empty zone, and lost nothing."), {}
    return None


def _of_the_match(event: Event, reader: Reader) -> Line | None:
    match event:
        case events.Started():
            return gettext("%(name)s got the first turn. The first to summon a Star wins."), {}
        case events.Drew(cards=drawn) if drawn:
            return gettext("%(name)s drew %(cards)s."), {"cards": listed(drawn)}
        case events.Won(seat) if seat in reader.stand_ins:
            return gettext("That Star ended the match."), {}
        case events.Won():
            return gettext("%(name)s won with a Star."), {}
        case events.Scored():
            return gettext("Every hand and deck ran out, so the tables were scored."), {}
    return None
