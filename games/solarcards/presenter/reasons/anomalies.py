"""Says what is wrong with playing an anomaly, or with leaving one unplayed."""

from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext, ngettext
from games.solarcards.presenter.names import (
    in_sentence,
    listed,
    named,
)
from games.solarcards.presenter.reasons.forecast import (
    after,
    best_action,
    opened_attack,
    rank,
    worst_threat,
)
from games.solarcards.presenter.reasons.phrases import in_points, owned, sized, threat_names
from games.solarcards.rules import cards
from games.solarcards.rules.actions import Attack, Discard, Play, PlayAnomaly, Summon
from games.solarcards.rules.cards import DWARF, KIND, PLANET, STAR, of_kind
from games.solarcards.rules.ladder import planets_on
from games.solarcards.rules.view import View

Target = tuple[int, str]
"""A card on a rival's table, after its seat."""


def drawback(view: View, played: Play, better: Play, reader: Reader) -> str:
    if isinstance(played, PlayAnomaly) and isinstance(better, PlayAnomaly):
        if played.card == better.card:
            return _wrong_use(view, played, better, reader)
        names = {"card": named(played.card), "other": named(better.card)}
        opening = fill(
            gettext("Makes %(card)s the turn’s one anomaly, instead of %(other)s."), names
        )
        return f"{opening} {_forgone(view, played, better, reader)}".rstrip()
    if isinstance(better, PlayAnomaly) and played == Discard(better.card):
        return fill(
            gettext("Throws away %(card)s, when playing it costs no action."),
            {"card": named(better.card)},
        )
    if isinstance(better, PlayAnomaly):
        opening = fill(
            gettext("Leaves %(card)s unplayed, though it costs no action."),
            {"card": named(better.card)},
        )
        return f"{opening} {_forgone(view, played, better, reader)}".rstrip()
    return _wasted(view, played, reader) if isinstance(played, PlayAnomaly) else ""


def compare_targets(view: View, hit: Target, spared: Target, reader: Reader) -> str:
    """Why destroying one card is worse than destroying another."""
    planets = [planets_on(view.players[seat].table) for seat, _ in (hit, spared)]
    facts = {
        "hit": owned(*hit, reader),
        "spared": owned(*spared, reader),
        "name": reader.names[spared[0]],
        "count": planets[1],
    }
    guarded = [post.card for post in view.players[spared[0]].table if post.defender == spared[1]]
    if hit == spared:
        return ""
    if KIND[spared[1]] == PLANET != KIND[hit[1]]:
        return fill(
            gettext("Destroys %(hit)s, when %(spared)s, a Planet, was within reach."), facts
        )
    if rank(spared[1])[0] > rank(hit[1])[0]:
        return fill(
            gettext("Destroys %(hit)s, when %(spared)s, a Dwarf Planet, was within reach."), facts
        )
    if planets[1] > planets[0]:
        sentence = ngettext(
            "Destroys %(hit)s, while %(name)s is nearer a Star with %(count)d Planet.",
            "Destroys %(hit)s, while %(name)s is nearer a Star with %(count)d Planets.",
            planets[1],
        )
        return fill(sentence, facts)
    if guarded:
        sentence = gettext("Destroys %(hit)s, and leaves %(spared)s defending %(behind)s.")
        return fill(sentence, {**facts, "behind": in_sentence(guarded[0])})
    if KIND[spared[1]] == DWARF != KIND[hit[1]]:
        return fill(
            gettext("Destroys %(hit)s, and leaves %(spared)s to pay for a new Planet."), facts
        )
    if rank(spared[1])[1] > rank(hit[1])[1]:
        return fill(gettext("Destroys %(hit)s, and leaves %(spared)s, which is larger."), facts)
    return ""


def _wrong_use(view: View, played: PlayAnomaly, better: PlayAnomaly, reader: Reader) -> str:
    if played.victim is not None and better.victim is not None:
        hit, spared = (played.victim, played.targets[0]), (better.victim, better.targets[0])
        return compare_targets(view, hit, spared, reader)
    if not better.targets:
        return ""
    if len(played.targets) == len(better.targets) == 1:
        chosen, other = sized(played.targets[0]), sized(better.targets[0])
    else:
        chosen, other = listed(played.targets), listed(better.targets)
    is_greater = len(played.targets) == len(better.targets) == 1 and rank(played.targets[0]) > rank(
        better.targets[0]
    )
    if is_greater and played.card != cards.NEBULA:
        sentence = gettext(
            "Exposes %(chosen)s now, when it could wait in hand and %(card)s bring %(other)s."
        )
    else:
        sentence = gettext("Spends %(card)s on %(chosen)s, when it could have brought %(other)s.")
    return fill(sentence, {"card": named(played.card), "chosen": chosen, "other": other})


def _forgone(view: View, played: Play, play: PlayAnomaly, reader: Reader) -> str:
    """What an anomaly would have done, if that says more than its merit does."""
    match play:
        case PlayAnomaly(cards.ACCRETION | cards.CAPTURE, bodies):
            return fill(
                gettext("It would have summoned %(cards)s for free."), {"cards": listed(bodies)}
            )
        case PlayAnomaly(cards.NEBULA, bodies):
            return fill(gettext("It would have brought back %(cards)s."), {"cards": listed(bodies)})
        case PlayAnomaly(cards.BLACK_HOLE, (target,), int(victim)):
            return fill(
                gettext("It would have destroyed %(card)s."),
                {"card": owned(victim, target, reader)},
            )
        case PlayAnomaly(cards.ECLIPSE) if threat := worst_threat(view):
            sentence = gettext("It would have kept %(attacker)s from attacking %(target)s.")
            return fill(sentence, threat_names(threat, reader))
        case PlayAnomaly(cards.WORMHOLE | cards.SLINGSHOT) if attack := opened_attack(view, play):
            return fill(
                gettext("It would have brought %(card)s within reach."),
                {"card": owned(attack.victim, attack.target, reader)},
            )
        case PlayAnomaly(cards.TIME_DILATION) if isinstance(played, Summon | Attack):
            return _second_action(after(after(view, play), played), reader)
    return ""


def _second_action(then: View, reader: Reader) -> str:
    match best_action(then):
        case Summon(card):
            return fill(
                gettext("A second action could have summoned %(card)s too."),
                {"card": in_sentence(card)},
            )
        case Attack(_, victim, target):
            return fill(
                gettext("A second action could have destroyed %(card)s too."),
                {"card": owned(victim, target, reader)},
            )
    return ""


def _wasted(view: View, play: PlayAnomaly, reader: Reader) -> str:
    names = {"card": named(play.card), "bodies": listed(play.targets) if play.targets else ""}
    match play:
        case PlayAnomaly(cards.BLACK_HOLE, (target,), int(victim)):
            sentence = gettext(
                "Spends Black Hole on %(card)s, instead of saving it for a greater threat."
            )
            return fill(sentence, {"card": owned(victim, target, reader)})
        case PlayAnomaly(cards.ECLIPSE) if not worst_threat(view):
            return gettext("Spends Eclipse while no rival’s card can attack this table.")
        case PlayAnomaly(cards.BIG_BANG) if view.player.table:
            sentence = gettext(
                "Sets off a Big Bang that costs its own player the hand,"
                " or a table worth %(points)s."
            )
            return sentence % {"points": in_points(view.player.score)}
        case PlayAnomaly(cards.GRAVITY_LENS) if not of_kind(
            STAR, (*view.hand, *view.player.graveyard)
        ):
            return gettext(
                "Spends Gravity Lens now, when it could fetch the Star once 3 Planets are ready."
            )
        case PlayAnomaly(cards.ACCRETION | cards.CAPTURE | cards.NEBULA):
            return fill(
                gettext("Spends %(card)s on %(bodies)s, instead of saving it for a greater need."),
                names,
            )
    return fill(gettext("Spends %(card)s too soon, instead of saving it for a better turn."), names)
