"""Names cards and threats in a reason, and says what a card is worth holding for."""

from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext, gettext_noop, ngettext
from games.solarcards.presenter.names import in_sentence, name_with_radius, named
from games.solarcards.presenter.reasons.forecast import Threat
from games.solarcards.rules import cards
from games.solarcards.rules.cards import KIND, RADIUS
from games.solarcards.rules.ladder import affordable
from games.solarcards.rules.view import View

ANOMALY_USES = {
    cards.ACCRETION: gettext_noop("It summons a Planet for free."),
    cards.CAPTURE: gettext_noop("It summons a Dwarf Planet or two Moons for free."),
    cards.WORMHOLE: gettext_noop("It gets an attack past a defender."),
    cards.SLINGSHOT: gettext_noop("It lets a card destroy one up to three times its size."),
    cards.BLACK_HOLE: gettext_noop("It destroys an undefended card of any size."),
    cards.ECLIPSE: gettext_noop("It keeps a whole table from attack for a round."),
    cards.NEBULA: gettext_noop("It brings a lost card back from the graveyard."),
    cards.GRAVITY_LENS: gettext_noop("It fetches any card from the deck."),
    cards.TIME_DILATION: gettext_noop("It gives a turn a second action."),
    cards.BIG_BANG: gettext_noop(
        "It can renew the hand, and costs each rival their hand or table."
    ),
}


def sized(body: str) -> str:
    return name_with_radius(in_sentence(body), RADIUS[body])


def sizes(card: str, other: str) -> dict[str, str]:
    return {"card": sized(card), "other": sized(other)}


def owned(seat: int, card: str, reader: Reader) -> str:
    # Translators: It fills a slot for a card's name, so word it to stand there uninflected.
    return gettext("%(name)s’s %(card)s") % {"name": reader.names[seat], "card": named(card)}


def in_points(count: int) -> str:
    return ngettext("%(count)d point", "%(count)d points", count) % {"count": count}


def threat_names(threat: Threat, reader: Reader) -> dict[str, str]:
    attacker = owned(threat.seat, threat.attacker, reader)
    return {"attacker": attacker, "target": in_sentence(threat.target)}


def use_of(view: View, card: str) -> str:
    """What a card in hand is good for, with this table."""
    is_affordable = KIND[card] in affordable(view.player.table)
    match KIND[card]:
        case "anomaly":
            return gettext(ANOMALY_USES[card])
        case "star":
            return gettext("It is the deck’s only Star, and summoning it wins.")
        case "planet" if is_affordable:
            sentence = gettext(
                "The table can already pay for %(card)s, and a Star takes 3 Planets."
            )
        case "planet":
            sentence = gettext("A Star takes 3 Planets, and %(card)s is one of the deck’s 5.")
        case "dwarf":
            sentence = gettext("One Moon pays for %(card)s, which then pays for a Planet.")
        case _:
            sentence = gettext(
                "It costs nothing to summon %(card)s, which can defend or be sacrificed."
            )
    return fill(sentence, {"card": sized(card)})
