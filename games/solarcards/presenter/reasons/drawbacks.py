"""Says what is wrong with a move, beside a better one, by the first difference that applies."""

from games.engine.presenter.interface import Reader, first_reason
from games.engine.text.particles import fill
from games.engine.text.translation import gettext
from games.solarcards.presenter.names import in_sentence
from games.solarcards.presenter.reasons import anomalies, defence, summons
from games.solarcards.presenter.reasons.forecast import (
    after,
    is_larger,
    is_still_open,
    is_win,
    leads_to_win,
)
from games.solarcards.presenter.reasons.phrases import in_points, owned, sizes, use_of
from games.solarcards.rules.actions import Attack, Bury, Discard, Play, PlayAnomaly, Summon, Take
from games.solarcards.rules.cards import DWARF, KIND, MOON, PLANET, STAR, of_kind
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR, planets_on
from games.solarcards.rules.legal_actions import enemies
from games.solarcards.rules.state import Zone
from games.solarcards.rules.view import View


def drawback(view: View, played: Play, better: Play, reader: Reader) -> str:
    if isinstance(played, Bury):
        return _of_burying(view, played.zone)
    differences = (
        _missed_win,
        _allowed_star,
        anomalies.drawback,
        _wrong_card,
        _wrong_order,
        _lost_points,
        summons.wrong_sacrifice,
        _wrong_target,
        _missed_attack,
        summons.slower_climb,
        summons.wrong_body,
        defence.drawback,
    )
    return first_reason(difference(view, played, better, reader) for difference in differences)


def _of_burying(view: View, zone: Zone) -> str:
    own = view.players[view.turn.seat if view.seat is None else view.seat]
    if zone == "table" and own.table:
        return gettext("Gives up a table worth %(points)s, when a hand is simply drawn again.") % {
            "points": in_points(own.score)
        }
    if zone == "table":
        return gettext("Keeps the same hand, when giving it up would have drawn a full one.")
    if stars := of_kind(STAR, view.hand):
        return fill(
            gettext("Puts %(card)s, the deck’s only Star, under the deck."),
            {"card": in_sentence(stars[0])},
        )
    return gettext("Gives up the hand to keep a table worth %(points)s.") % {
        "points": in_points(own.score)
    }


def _missed_win(view: View, played: Play, better: Play, reader: Reader) -> str:
    if leads_to_win(view, played) or not leads_to_win(view, better):
        return ""
    if not isinstance(better, Summon | Take | PlayAnomaly):
        return ""
    if is_win(better):
        sentence = gettext("Passes up the win: 3 Planets were ready to summon %(card)s.")
    else:
        sentence = gettext(
            "Passes up the win: with %(card)s, the Star could be summoned this turn."
        )
    return fill(sentence, {"card": in_sentence(better.card)})


def _wrong_card(view: View, played: Play, better: Play, reader: Reader) -> str:
    match played, better:
        case Take(card), Take(other) if KIND[card] == KIND[other] and is_larger(other, card):
            return fill(
                gettext("Takes %(card)s over %(other)s, which is larger."), sizes(card, other)
            )
        case Take(card), Take(other):
            names = {"card": in_sentence(card), "other": in_sentence(other)}
            return fill(gettext("Takes %(card)s, and passes over %(other)s."), names)
        case Discard(card), Discard(other) if KIND[card] == KIND[other] and is_larger(card, other):
            return fill(
                gettext("Throws away %(card)s, and keeps %(other)s, which is smaller."),
                sizes(card, other),
            )
        case Discard(card), _:
            opening = fill(gettext("Throws away %(card)s."), {"card": in_sentence(card)})
            return f"{opening} {use_of(view, card)}"
    return ""


def _allowed_star(view: View, played: Play, better: Play, reader: Reader) -> str:
    match better:
        case Attack(_, seat, target) | PlayAnomaly(_, (target,), int(seat)):
            own = after(view, played)
        case _:
            return ""
    enemy = own.players[seat]
    is_ready = planets_on(enemy.table) == PLANETS_FOR_A_STAR and not of_kind(STAR, enemy.graveyard)
    if not is_ready or KIND[target] != PLANET or own.turn.phase != "move":
        return ""
    sentence = gettext(
        "Leaves %(name)s the 3 Planets for a Star, when %(target)s could be destroyed."
    )
    return fill(sentence, {"name": reader.names[seat], "target": in_sentence(target)})


def _wrong_order(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not (isinstance(played, Summon | Attack) and isinstance(better, Summon | Attack)):
        return ""
    if not is_still_open(after(view, played), better):
        return ""
    sentence = gettext(
        "Spends the first of two actions on %(card)s, when %(other)s should come first."
    )
    return fill(sentence, {"card": in_sentence(played.card), "other": in_sentence(better.card)})


def _lost_points(view: View, played: Play, better: Play, reader: Reader) -> str:
    if any(player.deck_size for player in view.players):
        return ""
    lost = _lead(after(view, better)) - _lead(after(view, played))
    if lost <= 0:
        return ""
    return gettext(
        "Gives away %(points)s as the cards run out, when points may decide the match."
    ) % {"points": in_points(lost)}


def _wrong_target(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not (isinstance(played, Attack) and isinstance(better, Attack)):
        return ""
    return anomalies.compare_targets(
        view, (played.victim, played.target), (better.victim, better.target), reader
    )


def _missed_attack(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not isinstance(better, Attack) or isinstance(played, Attack):
        return ""
    sentences = {
        PLANET: gettext("Spares %(target)s, a Planet that %(card)s could have destroyed."),
        DWARF: gettext(
            "Spares %(target)s, which can pay for a Planet, when %(card)s could destroy it."
        ),
        MOON: gettext("Spares %(target)s, a Moon that %(card)s could have destroyed."),
    }
    names = {
        "target": owned(better.victim, better.target, reader),
        "card": in_sentence(better.card),
    }
    return fill(sentences[KIND[better.target]], names)


def _lead(view: View) -> int:
    return view.player.score - max(view.players[seat].score for seat, _ in enemies(view))
