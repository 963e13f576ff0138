"""Says what is wrong with how a move leaves the table standing: what is exposed, or tied up."""

from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext
from games.solarcards.presenter.names import in_sentence
from games.solarcards.presenter.reasons.forecast import (
    after,
    at_risk,
    largest_attacker,
    rank,
    worst_threat,
)
from games.solarcards.presenter.reasons.phrases import sized, threat_names
from games.solarcards.rules.actions import Defend, Play, Stand, Summon
from games.solarcards.rules.cards import RADIUS
from games.solarcards.rules.tableau import cards_on, defenders, lone_cards
from games.solarcards.rules.view import View


def drawback(view: View, played: Play, better: Play, reader: Reader) -> str:
    own, other = after(view, played), after(view, better)
    threat = worst_threat(own)
    if threat and at_risk(own) > at_risk(other):
        if isinstance(played, Defend) and played.defender == threat.target:
            sentence = gettext(
                "Puts %(target)s in front as a defender, where %(attacker)s can destroy it."
            )
        else:
            sentence = gettext("Leaves %(target)s open to attack by %(attacker)s.")
        return fill(sentence, threat_names(threat, reader))
    return _tied_up(view, own, other) or _undefended(played, better, own) or _needless(played)


def exposed_summon(view: View, played: Summon, better: Summon, reader: Reader) -> str:
    own, other = after(view, played), after(view, better)
    threat = worst_threat(own)
    if not threat or threat.target != played.card or at_risk(own) <= at_risk(other):
        return ""
    if len(cards_on(own.player.table)) == 1:
        sentence = gettext(
            "Summons %(target)s within reach of %(attacker)s, with no card to defend it."
        )
    else:
        sentence = gettext("Summons %(target)s within reach of %(attacker)s.")
    return fill(sentence, threat_names(threat, reader))


def _tied_up(view: View, own: View, other: View) -> str:
    free, best = largest_attacker(own), largest_attacker(other)
    if (
        not best
        or (free and RADIUS[free] >= RADIUS[best])
        or best not in cards_on(own.player.table)
    ):
        return ""
    if best in defenders(own.player.table):
        return fill(
            gettext("Leaves %(card)s lying as a defender, where it cannot attack."),
            {"card": sized(best)},
        )
    return fill(
        gettext("Leaves %(card)s behind a defender, where it cannot attack."), {"card": sized(best)}
    )


def _undefended(played: Play, better: Play, own: View) -> str:
    fronts = [post.front for post in own.player.table]
    if isinstance(played, Defend) and rank(played.defender) > rank(played.card):
        sentence = gettext(
            "Shields %(card)s with %(defender)s, which is the greater loss of the two."
        )
        return fill(
            sentence, {"card": in_sentence(played.card), "defender": in_sentence(played.defender)}
        )
    if isinstance(better, Defend) and better.card in fronts:
        sentence = gettext(
            "Leaves %(card)s undefended, when %(defender)s could have taken a hit for it."
        )
        return fill(
            sentence, {"card": in_sentence(better.card), "defender": in_sentence(better.defender)}
        )
    if isinstance(better, Stand) and better.card not in lone_cards(own.player.table):
        return fill(
            gettext("Keeps %(card)s lying down, so neither it nor the card behind it can attack."),
            {"card": in_sentence(better.card)},
        )
    return ""


def _needless(played: Play) -> str:
    if isinstance(played, Defend):
        sentence = gettext("Pairs %(defender)s with %(card)s, so that neither can attack.")
        return fill(
            sentence, {"card": in_sentence(played.card), "defender": in_sentence(played.defender)}
        )
    if isinstance(played, Stand):
        return fill(
            gettext("Stands %(card)s up, which leaves the card behind it undefended."),
            {"card": in_sentence(played.card)},
        )
    return ""
