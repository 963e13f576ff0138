"""Says what is good about a move."""

from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext, ngettext
from games.solarcards.presenter.names import in_sentence, listed
from games.solarcards.presenter.reasons.forecast import (
    after,
    best_action,
    is_win,
    largest_attacker,
    leads_to_win,
    opened_attack,
    rank,
    worst_threat,
)
from games.solarcards.presenter.reasons.phrases import in_points, owned, sized, threat_names, use_of
from games.solarcards.rules import cards
from games.solarcards.rules.actions import (
    Attack,
    Bury,
    Defend,
    Discard,
    Play,
    PlayAnomaly,
    Stand,
    Summon,
    Take,
)
from games.solarcards.rules.cards import DWARF, KIND, PLANET, RADIUS, of_kind
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR, affordable, planets_on
from games.solarcards.rules.state import Zone
from games.solarcards.rules.tableau import cards_on, lone_cards
from games.solarcards.rules.view import View


def merit(view: View, action: Play, reader: Reader) -> str:
    if isinstance(action, Bury):
        return _of_burying(view, action.zone)
    if is_win(action):
        return gettext("Summons the Star, which wins the match.")
    if leads_to_win(view, action):
        return gettext("Leads to a win: the Star can be summoned this turn.")
    match action:
        case PlayAnomaly():
            return _of_anomaly(view, action, reader)
        case Summon(card):
            return _of_summon(view, after(view, action), card)
        case Attack(_, victim, target):
            return _of_destroying(view, victim, target, reader)
        case Take(card):
            return use_of(view, card)
        case Discard(card):
            return _of_discard(view, card)
        case Defend() | Stand():
            return _of_moving(view, action, reader)
    return _of_ending(view, reader)


def _of_ending(view: View, reader: Reader) -> str:
    if not (threat := worst_threat(view)):
        return gettext("Nothing needs to move: no rival’s card can attack this table as it stands.")
    if rank(threat.target) < max(map(rank, cards_on(view.player.table))):
        sentence = gettext(
            "Keeps the table as it is: the most that an attack can take is %(target)s."
        )
        return fill(sentence, threat_names(threat, reader))
    if attacker := largest_attacker(view):
        return fill(
            gettext("Keeps %(card)s upright, where it can attack."), {"card": sized(attacker)}
        )
    return gettext("Keeps every defender in place.")


def _of_summon(view: View, then: View, card: str) -> str:
    planets = planets_on(then.player.table)
    if KIND[card] == PLANET and planets <= PLANETS_FOR_A_STAR:
        sentence = gettext("Makes %(card)s Planet %(count)d of the %(goal)d that a Star takes.")
        return fill(sentence, {"card": sized(card), "count": planets, "goal": PLANETS_FOR_A_STAR})
    if KIND[card] == PLANET:
        return gettext("Adds a spare Planet, so that losing one does not put off the Star.")
    for kind in (PLANET, DWARF):
        is_new = kind in affordable(then.player.table) and kind not in affordable(view.player.table)
        if is_new and (waiting := of_kind(kind, then.hand)):
            return fill(
                gettext("Lets the table pay for %(card)s, which waits in hand."),
                {"card": in_sentence(waiting[0])},
            )
    if KIND[card] == DWARF:
        return gettext("Turns a Moon into a Dwarf Planet, which alone pays for a Planet.")
    return fill(
        gettext("Adds %(card)s for free, to defend with or to sacrifice."), {"card": sized(card)}
    )


def _of_destroying(view: View, victim: int, target: str, reader: Reader) -> str:
    planets = planets_on(view.players[victim].table)
    names = {"card": owned(victim, target, reader)}
    threat = worst_threat(view)
    if KIND[target] == PLANET and planets == PLANETS_FOR_A_STAR:
        return fill(
            gettext("Destroys %(card)s, one of the 3 Planets that could summon a Star."), names
        )
    if KIND[target] == PLANET and planets == 1:
        return fill(gettext("Destroys %(card)s, their only Planet."), names)
    if KIND[target] == PLANET:
        sentence = ngettext(
            "Destroys %(card)s, which leaves them %(count)d Planet.",
            "Destroys %(card)s, which leaves them %(count)d Planets.",
            planets - 1,
        )
        return fill(sentence, {**names, "count": planets - 1})
    if KIND[target] == DWARF:
        return fill(gettext("Destroys %(card)s before it can pay for a Planet."), names)
    if threat and (threat.seat, threat.attacker) == (victim, target):
        return fill(
            gettext("Destroys %(attacker)s before it can attack %(target)s."),
            threat_names(threat, reader),
        )
    for post in view.players[victim].table:
        if post.defender == target:
            sentence = gettext("Destroys %(card)s, which leaves %(behind)s undefended.")
            return fill(sentence, {**names, "behind": in_sentence(post.card)})
    return fill(gettext("Destroys %(card)s, a Moon that could defend or be sacrificed."), names)


def _of_anomaly(view: View, play: PlayAnomaly, reader: Reader) -> str:
    match play:
        case PlayAnomaly(cards.ACCRETION | cards.CAPTURE, bodies):
            return fill(
                gettext("Summons %(cards)s for free, and the turn’s action is still to come."),
                {"cards": listed(bodies)},
            )
        case PlayAnomaly(cards.BLACK_HOLE, (target,), int(victim)):
            return _of_destroying(view, victim, target, reader)
        case PlayAnomaly(cards.NEBULA, (body,)):
            return use_of(view, body)
        case PlayAnomaly(cards.WORMHOLE | cards.SLINGSHOT) if attack := opened_attack(view, play):
            return fill(
                gettext("Brings %(card)s within reach of an attack."),
                {"card": owned(attack.victim, attack.target, reader)},
            )
        case PlayAnomaly(cards.ECLIPSE) if threat := worst_threat(view):
            return fill(
                gettext("Keeps %(attacker)s from attacking %(target)s for a round."),
                threat_names(threat, reader),
            )
        case PlayAnomaly(cards.TIME_DILATION):
            return _of_two_actions(after(view, play), reader)
    return use_of(view, play.card)


def _of_two_actions(then: View, reader: Reader) -> str:
    first = best_action(then)
    match first, best_action(after(then, first)) if first else None:
        case Summon(card), Summon(other):
            sentence = gettext("Gives two actions: enough to summon %(card)s and then %(other)s.")
            return fill(sentence, {"card": in_sentence(card), "other": in_sentence(other)})
        case (Summon(card), Attack() as attack) | (Attack() as attack, Summon(card)):
            sentence = gettext("Gives two actions: enough to summon %(card)s and destroy %(hit)s.")
            hit = owned(attack.victim, attack.target, reader)
            return fill(sentence, {"card": in_sentence(card), "hit": hit})
    return use_of(then, cards.TIME_DILATION)


def _of_discard(view: View, card: str) -> str:
    if len(of_kind(KIND[card], view.hand)) > 1 and card in RADIUS:
        return fill(
            gettext("Gives up %(card)s, and keeps another of its kind."), {"card": sized(card)}
        )
    if card in cards.BODIES and KIND[card] not in affordable(view.player.table):
        return fill(
            gettext("Gives up %(card)s, which the table cannot pay for yet."),
            {"card": in_sentence(card)},
        )
    return fill(
        gettext("Gives up %(card)s, and keeps the rest of the hand."), {"card": in_sentence(card)}
    )


def _of_moving(view: View, play: Defend | Stand, reader: Reader) -> str:
    then, threat = after(view, play), worst_threat(view)
    if threat and threat.target not in [post.front for post in then.player.table]:
        return fill(gettext("Shields %(target)s from %(attacker)s."), threat_names(threat, reader))
    attacker = largest_attacker(then)
    if attacker and attacker not in lone_cards(view.player.table):
        return fill(gettext("Frees %(card)s to attack."), {"card": sized(attacker)})
    if isinstance(play, Stand):
        return fill(
            gettext("Stands %(card)s upright, where it can attack or be defended."),
            {"card": in_sentence(play.card)},
        )
    names = {"defender": in_sentence(play.defender), "card": in_sentence(play.card)}
    return fill(
        gettext("Puts %(defender)s in front, to take any hit that is meant for %(card)s."), names
    )


def _of_burying(view: View, zone: Zone) -> str:
    own = view.players[view.turn.seat if view.seat is None else view.seat]
    if zone == "hand" and not own.table:
        return gettext("Puts the hand under the deck, to draw a full one again.")
    if zone == "hand":
        return gettext(
            "Keeps a table worth %(points)s. A hand is drawn again, and a table must be rebuilt."
        ) % {"points": in_points(own.score)}
    sentence = ngettext(
        "Keeps %(count)d card in hand, and gives up a table worth %(points)s.",
        "Keeps %(count)d cards in hand, and gives up a table worth %(points)s.",
        own.hand_size,
    )
    return sentence % {"count": own.hand_size, "points": in_points(own.score)}
