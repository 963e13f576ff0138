"""The log's messages on what the reader did. `narration.py` fills their slots."""

from games.engine.contract import Event
from games.engine.text.translation import gettext, gettext_noop, ngettext
from games.solarcards.rules import cards, events

EFFECTS = {
    cards.WORMHOLE: gettext_noop("You played Wormhole, to attack past a defender."),
    cards.SLINGSHOT: gettext_noop("You played Slingshot, to attack with a tripled radius."),
    cards.ECLIPSE: gettext_noop("You played Eclipse, and cannot be attacked for a round."),
    cards.TIME_DILATION: gettext_noop("You played Time Dilation, for a second action."),
    cards.BIG_BANG: gettext_noop("You played Big Bang: everyone gives up hand or table."),
}


def done(event: Event) -> str:
    return (
        _at_the_table(event)
        or _of_anomalies(event)
        or _of_a_big_bang(event)
        or _of_the_match(event)
    )


def _at_the_table(event: Event) -> str:
    match event:
        case events.Summoned(sacrificed=()):
            return gettext("You summoned %(card)s.")
        case events.Summoned():
            # Translators: "paid" is a list of cards' names.
            return gettext("You sacrificed %(paid)s to summon %(card)s.")
        case events.Attacked():
            return gettext("You destroyed %(victim)s’s %(target)s with %(card)s.")
        case events.Defended():
            return gettext("You defended %(card)s with %(defender)s.")
        case events.Stood():
            return gettext("You stood %(card)s upright.")
        case events.Discarded():
            return gettext("You discarded %(card)s.")
        case events.CouldNotAct():
            return gettext("You could neither summon nor attack.")
    return ""


def _of_anomalies(event: Event) -> str:
    match event:
        case events.AnomalyPlayed(card=card) if card in EFFECTS:
            return gettext(EFFECTS[card])
        case events.AnomalyPlayed():
            return gettext("You played %(card)s.")
        case events.Recovered():
            return gettext("You took %(card)s back from the graveyard.")
        case events.Took(card=card) if card:
            return gettext("You took %(card)s from the deck.")
        case events.Took():
            return gettext("You took a card from the deck.")
        case events.EclipseEnded():
            return gettext("You came out of the Eclipse.")
    return ""


def _of_a_big_bang(event: Event) -> str:
    match event:
        case events.Chose(zone="hand"):
            return gettext("You chose your hand.")
        case events.Chose(zone="table"):
            return gettext("You chose your table.")
        case events.Buried(zone="table"):
            return gettext("You put %(cards)s from the table under the deck.")
        case events.Buried(count=count):
            return ngettext(
                "You put a hand of %(count)d card under the deck.",
                "You put a hand of %(count)d cards under the deck.",
                count,
            )
        case events.BuriedNothing():
            return gettext("You chose an empty zone, and lost nothing.")
    return ""


def _of_the_match(event: Event) -> str:
    match event:
        case events.Started():
            return gettext("You got the first turn. The first to summon a Star wins.")
        case events.Drew(cards=drawn) if drawn:
            return gettext("You drew %(cards)s.")
        case events.Won():
            return gettext("You won with a Star.")
    return ""
