"""Says what is wrong with a move, beside a better one, by the first difference that applies."""

from games.engine.presenter import Reader, first_reason
from games.engine.translation import gettext
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.reasons import reactions
from games.entropia.presenter.reasons.forecast import Forecast, forecast, may_be_cancelled, rivals
from games.entropia.presenter.reasons.phrases import facts_of, in_cards, in_planets, use_of
from games.entropia.rules.actions import Annihilate, Attract, Discard, Draw, Fuse, Play, Take
from games.entropia.rules.cards import CANCELS, MASS, PLANETS_TO_WIN, SEIZABLE_MASS
from games.entropia.rules.view import View


def drawback(view: View, played: Play, better: Play, reader: Reader) -> str:
    if view.window:
        return first_reason([reactions.drawback(view, view.window, played, better, reader)])
    match played, better:
        case Take(card), Take(other):
            opening = gettext("Passes over %s.") % name_of(other)
            return f"{opening} {use_of(view, other, reader, unlike=card)}"
        case Discard(card), Discard(other):
            opening = gettext("Throws away %s.") % name_of(card)
            return f"{opening} {use_of(view, card, reader, unlike=other)}"
    own, other_move = forecast(view, played), forecast(view, better)
    differences = (
        _missed_win,
        _allowed_win,
        _own_losses,
        _weaker_block,
        _needless_block,
        _empty_hand,
        _lost_tempo,
        _wrong_target,
        _spared_planet,
        _missed_effect,
        _fewer_cards,
        _spent_card,
    )
    return first_reason(difference(own, other_move, reader) for difference in differences)


def _missed_win(own: Forecast, better: Forecast, reader: Reader) -> str:
    if better.wins and not own.wins:
        sentence = gettext("Passes up the round: %(card)s would have filled the fourth orbit.")
        return sentence % facts_of(better, reader)
    if better.wins and isinstance(own.play, Fuse) and isinstance(better.play, Attract):
        return gettext(
            "Stakes the round on a fusion, when an attraction wins it and cannot be cancelled."
        )
    return ""


def _allowed_win(own: Forecast, better: Forecast, reader: Reader) -> str:
    for seat in rivals(own.view):
        if own.lets_win(seat) and not better.lets_win(seat) and not own.wins:
            if not own.view.players[seat].hand_size:
                sentence = gettext("Hands %(name)s a card to attract as the fourth planet.")
            else:
                sentence = gettext(
                    "Leaves %(name)s one move from winning the round. %(card)s could have stopped that."
                )
            return sentence % {**facts_of(better, reader), "name": reader.names[seat]}
    return ""


def _own_losses(own: Forecast, better: Forecast, reader: Reader) -> str:
    lost = own.planets_lost(own.view.turn)
    if lost <= better.planets_lost(own.view.turn):
        return ""
    return gettext("Destroys %s in its own player’s orbit.") % in_planets(lost)


def _weaker_block(own: Forecast, better: Forecast, reader: Reader) -> str:
    if not (both := [seat for seat in own.stopped if seat in better.stopped]):
        return ""
    if (
        isinstance(own.play, Fuse)
        and not isinstance(better.play, Fuse)
        and may_be_cancelled(own.view)
    ):
        sentence = gettext("Relies on a fusion to stop %(name)s, and a fusion can be cancelled.")
    elif own.planets[both[0]] > better.planets[both[0]]:
        sentence = gettext("Leaves %(name)s %(planets)s, where %(card)s would have left fewer.")
    else:
        return ""
    facts = {"name": reader.names[both[0]], "planets": in_planets(own.planets[both[0]])}
    return sentence % (facts_of(better, reader) | facts)


def _needless_block(own: Forecast, better: Forecast, reader: Reader) -> str:
    first = rivals(own.view)[0]
    if not own.stopped or better.stopped or first in own.stopped or not own.hands[first]:
        return ""
    sentence = gettext(
        "Pays to stop %(name)s, a job that could have been left to %(first)s, who moves sooner."
    )
    return sentence % {"name": reader.names[own.stopped[0]], "first": reader.names[first]}


def _empty_hand(own: Forecast, better: Forecast, reader: Reader) -> str:
    if own.own_hand or not better.own_hand:
        return ""
    if own.own_planets == PLANETS_TO_WIN - 1:
        return gettext("Empties the hand, so there is no card to attract as the fourth planet.")
    return gettext(
        "Empties the hand, so there is no card to stop a rival, and next turn goes on a draw."
    )


def _lost_tempo(own: Forecast, better: Forecast, reader: Reader) -> str:
    if better.own_planets <= own.own_planets or better.planets_lost(own.view.turn):
        return ""
    if isinstance(better.play, Fuse):
        sentence = gettext(
            "Passes up seizing %(name)s’s %(planet)s, which adds a planet as it takes one."
        )
    elif better.lets_win(own.view.turn):
        sentence = gettext(
            "Adds no planet, where attracting %(card)s would have threatened to win next turn."
        )
    else:
        sentence = gettext(
            "Adds no planet, where attracting %(card)s would have made %(count)d of %(goal)d."
        )
    return sentence % facts_of(better, reader) if better.own_planets > _planets_before(own) else ""


def _wrong_target(own: Forecast, better: Forecast, reader: Reader) -> str:
    target, other = _target(own), _target(better)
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
            "Leaves %(name)s with %(more)s, where %(card)s would have left %(fewer)s."
        )
        counts = {"more": in_planets(own.planets[seat]), "fewer": in_planets(better.planets[seat])}
        return sentence % {**facts_of(better, reader), **counts, "name": reader.names[seat]}
    if isinstance(own.play, Fuse) and own.card == "frozen-world" and own.play.planet:
        sentence = gettext("Only sends %(planet)s back to %(name)s’s hand, to be played again.")
        return sentence % facts_of(own, reader)
    if isinstance(own.play, Fuse) and own.play.planet and isinstance(better.play, Annihilate):
        return gettext("Uses a fusion, which can be cancelled. An annihilation cannot.")
    return ""


def _missed_effect(own: Forecast, better: Forecast, reader: Reader) -> str:
    match own.play, better.play:
        case Attract(pile="deck"), Attract(pile="discard"):
            top = own.view.discard_pile[-1]
            opening = gettext("Draws blind, and leaves %s on the discard pile.") % name_of(top)
            return f"{opening} {use_of(own.view, top, reader)}"
        case Attract(pile="discard"), Attract(pile="deck"):
            sentence = gettext("Takes %s in plain sight, where a card from the deck stays secret.")
            return sentence % name_of(own.view.discard_pile[-1])
        case Attract(pile=None), Attract(pile=str()):
            return gettext("Ends a card short: attracting Drifter would also have drawn one.")
        case Attract(pile=None, target=None), Attract(target=int()):
            sentence = gettext("Attracting %(card)s would also have cost %(name)s a card.")
            return sentence % facts_of(better, reader)
    return ""


def _fewer_cards(own: Forecast, better: Forecast, reader: Reader) -> str:
    facts = {**facts_of(better, reader), "fewer": in_cards(own.own_hand)}
    target = _target(better)
    if target is not None and better.hands[target] < own.hands[target]:
        sentence = gettext("Lets %(name)s keep %(kept)s, where %(card)s would have left %(held)s.")
        return sentence % {**facts, "kept": in_cards(own.hands[target])}
    if own.own_hand >= better.own_hand:
        return ""
    if isinstance(better.play, Draw):
        return (
            gettext("Leaves %(fewer)s in hand, where drawing would have made it %(hand)s.") % facts
        )
    return gettext("Leaves %(fewer)s in hand, where %(card)s would have made it %(hand)s.") % facts


def _spent_card(own: Forecast, better: Forecast, reader: Reader) -> str:
    card, other = own.card, better.card
    if card is None and other:
        opening = gettext("Draws one card blind, with %s in hand.") % name_of(other)
        return f"{opening} {use_of(own.view, other, reader, unlike=other)}"
    if card is None or card == other:
        return ""
    is_attraction = isinstance(own.play, Attract)
    is_light = other is not None and MASS[card] == SEIZABLE_MASS < MASS[other]
    if is_attraction and isinstance(better.play, Attract) and is_light and card not in CANCELS:
        return gettext("Puts %s in orbit, where a planet of mass 1 can be seized.") % name_of(card)
    opening = (
        gettext("Puts %s in orbit, instead of keeping it.")
        if is_attraction
        else gettext("Spends %s, instead of keeping it.")
    )
    return f"{opening % name_of(card)} {use_of(own.view, card, reader, unlike=other)}"


def _target(move: Forecast) -> int | None:
    return move.play.target if isinstance(move.play, Attract | Fuse | Annihilate) else None


def _planets_before(move: Forecast) -> int:
    return len(move.view.players[move.view.turn].planets)
