"""The log's messages on what another player did. `narration.py` fills their slots."""

from games.engine.contract import Event
from games.engine.text.translation import gettext, gettext_noop, ngettext
from games.solarcards.rules import cards, events

EFFECTS = {
    cards.WORMHOLE: gettext_noop("%(name)s played Wormhole, to attack past a defender."),
    cards.SLINGSHOT: gettext_noop("%(name)s played Slingshot, to attack with a tripled radius."),
    cards.ECLIPSE: gettext_noop("%(name)s played Eclipse, and cannot be attacked for a round."),
    cards.TIME_DILATION: gettext_noop("%(name)s played Time Dilation, for a second action."),
    cards.BIG_BANG: gettext_noop("%(name)s played Big Bang: everyone gives up hand or table."),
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
            return gettext("%(name)s summoned %(card)s.")
        case events.Summoned():
            # Translators: "paid" is a list of cards' names.
            return gettext("%(name)s sacrificed %(paid)s to summon %(card)s.")
        case events.Attacked():
            return gettext("%(name)s destroyed %(victim)s’s %(target)s with %(card)s.")
        case events.Defended():
            return gettext("%(name)s defended %(card)s with %(defender)s.")
        case events.Stood():
            return gettext("%(name)s stood %(card)s upright.")
        case events.Discarded():
            return gettext("%(name)s discarded %(card)s.")
        case events.CouldNotAct():
            return gettext("%(name)s could neither summon nor attack.")
    return ""


def _of_anomalies(event: Event) -> str:
    match event:
        case events.AnomalyPlayed(card=card) if card in EFFECTS:
            return gettext(EFFECTS[card])
        case events.AnomalyPlayed():
            return gettext("%(name)s played %(card)s.")
        case events.Recovered():
            return gettext("%(name)s took %(card)s back from the graveyard.")
        case events.Took(card=card) if card:
            return gettext("%(name)s took %(card)s from the deck.")
        case events.Took():
            return gettext("%(name)s took a card from the deck.")
        case events.EclipseEnded():
            return gettext("%(name)s came out of the Eclipse.")
    return ""


def _of_a_big_bang(event: Event) -> str:
    match event:
        case events.Chose(zone="hand"):
            return gettext("%(name)s chose their hand.")
        case events.Chose(zone="table"):
            return gettext("%(name)s chose their table.")
        case events.Buried(zone="table"):
            return gettext("%(name)s put %(cards)s from the table under the deck.")
        case events.Buried(count=count):
            return ngettext(
                "%(name)s put a hand of %(count)d card under the deck.",
                "%(name)s put a hand of %(count)d cards under the deck.",
                count,
            )
        case events.BuriedNothing():
            return gettext("%(name)s chose an empty zone, and lost nothing.")
    return ""


def _of_the_match(event: Event) -> str:
    match event:
        case events.Started():
            return gettext("%(name)s got the first turn. The first to summon a Star wins.")
        case events.Drew(cards=drawn) if drawn:
            return gettext("%(name)s drew %(cards)s.")
        case events.Won():
            return gettext("%(name)s won with a Star.")
    return ""
