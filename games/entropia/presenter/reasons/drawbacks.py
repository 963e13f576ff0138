"""Says what is wrong with a move, beside a better one, by the first difference that applies."""

from games.engine.presenter.interface import Reader, first_reason
from games.engine.text.translation import gettext
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.reasons import hands, reactions
from games.entropia.presenter.reasons.forecast import Forecast, forecast, may_be_cancelled, rivals
from games.entropia.presenter.reasons.phrases import facts_of, in_cards, in_planets, use_of
from games.entropia.rules.actions import Annihilate, Attract, Discard, Fuse, Play, Take
from games.entropia.rules.cards import Card
from games.entropia.rules.view import View


def drawback(view: View, played: Play, better: Play, reader: Reader) -> str:
    if view.window:
        return first_reason([reactions.drawback(view, view.window, played, better, reader)])
    match played, better:
        case Take(card), Take(other):
            return _wrong_take(view, card, other, reader)
        case Discard(card), Discard(other):
            opening = gettext("Throws away %(card)s.") % {"card": name_of(card)}
            return f"{opening} {use_of(view, card, reader, unlike=other)}"
    own, other_move = forecast(view, played), forecast(view, better)
    differences = (
        _missed_win,
        _allowed_win,
        _own_losses,
        _weaker_block,
        _needless_block,
        hands.empty_hand,
        _lost_tempo,
        _wrong_target,
        _spared_planet,
        hands.missed_effect,
        hands.fewer_cards,
        hands.spent_card,
    )
    return first_reason(difference(own, other_move, reader) for difference in differences)


def _wrong_take(view: View, card: Card, other: Card, reader: Reader) -> str:
    names = {"card": name_of(card), "other": name_of(other)}
    opening = gettext("Takes %(card)s, and passes over %(other)s.") % names
    use = use_of(view, other, reader, unlike=card)
    is_in_its_merit = use == use_of(view, other, reader)
    return opening if is_in_its_merit else f"{opening} {use}"


def _missed_win(own: Forecast, better: Forecast, reader: Reader) -> str:
    if better.wins and not own.wins:
        sentence = gettext("Passes up the round: %(move)s would have filled the fourth orbit.")
        return sentence % facts_of(better, reader)
    if better.wins and isinstance(own.play, Fuse) and isinstance(better.play, Attract):
        return gettext(
            "Stakes the round on a fusion, when an attraction wins it and cannot be cancelled."
        )
    return ""


def _allowed_win(own: Forecast, better: Forecast, reader: Reader) -> str:
    allowed = [seat for seat in rivals(own.view) if own.lets_win(seat) > better.lets_win(seat)]
    if own.wins or not allowed:
        return ""
    if isinstance(better.play, Annihilate):
        sentence = gettext(
            "Leaves %(name)s one move from winning the round, with %(planet)s there to annihilate."
        )
    elif isinstance(better.play, Fuse):
        sentence = gettext(
            "Leaves %(name)s one move from winning the round. Fusing %(card)s stops that."
        )
    else:
        sentence = gettext(
            "Leaves %(name)s one move from winning the round. Attracting %(card)s stops that."
        )
    return sentence % {**facts_of(better, reader), "name": reader.names[allowed[0]]}


def _own_losses(own: Forecast, better: Forecast, reader: Reader) -> str:
    lost, given = own.planets_lost(own.view.turn), len(own.view.hand) - 1
    if lost > better.planets_lost(own.view.turn):
        return gettext("Backfires: it destroys %(planets)s on its own side.") % {
            "planets": in_planets(lost)
        }
    if isinstance(own.play, Fuse) and own.card == "twin-giant" and own.own_hand < given:
        sentence = gettext("Backfires: it gives %(name)s %(held)s, and gets only %(hand)s.")
        return sentence % facts_of(own, reader)
    return ""


def _weaker_block(own: Forecast, better: Forecast, reader: Reader) -> str:
    if not (both := [seat for seat in own.stopped if seat in better.stopped]):
        return ""
    if _risks_a_cancel(own, better):
        return gettext("Relies on a fusion to stop %(name)s, and a fusion can be cancelled.") % {
            "name": reader.names[both[0]]
        }
    return _spared_planet(own, better, reader)


def _needless_block(own: Forecast, better: Forecast, reader: Reader) -> str:
    first = rivals(own.view)[0]
    if not own.stopped or better.stopped or first in own.stopped or not own.hands[first]:
        return ""
    sentence = gettext(
        "Pays to stop %(name)s, a job that could have been left to %(first)s, who moves sooner."
    )
    return sentence % {"name": reader.names[own.stopped[0]], "first": reader.names[first]}


def _lost_tempo(own: Forecast, better: Forecast, reader: Reader) -> str:
    seat = own.view.turn
    if not better.adds_a_planet:
        return ""
    if isinstance(better.play, Fuse) and not (own.adds_a_planet and isinstance(own.play, Fuse)):
        sentence = gettext(
            "Passes up seizing %(name)s’s %(planet)s, which adds a planet as it takes one."
        )
    elif own.adds_a_planet:
        is_risked = _risks_a_cancel(own, better)
        return gettext("Gains its planet by a fusion, which can be cancelled.") if is_risked else ""
    elif better.lets_win(seat):
        sentence = gettext(
            "Adds no planet, where attracting %(card)s would have threatened to win next turn."
        )
    else:
        sentence = gettext(
            "Adds no planet, where attracting %(card)s would have made %(count)d of %(goal)d."
        )
    return sentence % facts_of(better, reader)


def _wrong_target(own: Forecast, better: Forecast, reader: Reader) -> str:
    target, other = own.target, better.target
    if target is None or other is None or target == other:
        return ""
    spared, hit = own.view.players[other], own.view.players[target]
    if len(spared.planets) > len(hit.planets):
        fewer, more = in_planets(len(hit.planets)), in_planets(len(spared.planets))
    elif spared.hand_size > hit.hand_size:
        fewer, more = in_cards(hit.hand_size), in_cards(spared.hand_size)
    else:
        return ""
    sentence = gettext("Aims at %(name)s, who has %(fewer)s, while %(other)s has %(more)s.")
    names = {"name": reader.names[target], "other": reader.names[other]}
    return sentence % {**names, "fewer": fewer, "more": more}


def _spared_planet(own: Forecast, better: Forecast, reader: Reader) -> str:
    seat = max(rivals(own.view), key=lambda seat: own.planets[seat] - better.planets[seat])
    if own.planets[seat] > better.planets[seat]:
        sentence = gettext(
            "Leaves %(name)s with %(more)s, where %(move)s would have left %(fewer)s."
        )
        counts = {"more": in_planets(own.planets[seat]), "fewer": in_planets(better.planets[seat])}
        return sentence % {**facts_of(better, reader), **counts, "name": reader.names[seat]}
    if isinstance(own.play, Fuse) and own.card == "frozen-world" and own.play.planet:
        sentence = gettext("Only sends %(planet)s back to %(name)s’s hand, to be played again.")
        return sentence % facts_of(own, reader)
    if isinstance(better.play, Annihilate) and _risks_a_cancel(own, better):
        return gettext("Uses a fusion, which can be cancelled. An annihilation cannot.")
    return ""


def _risks_a_cancel(own: Forecast, better: Forecast) -> bool:
    is_only_fusion = isinstance(own.play, Fuse) and not isinstance(better.play, Fuse)
    return is_only_fusion and may_be_cancelled(own.view)
