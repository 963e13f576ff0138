"""Says what is wrong with the cards that a move spends, or leaves in a hand."""

from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.reasons.forecast import Forecast
from games.entropia.presenter.reasons.phrases import facts_of, in_cards, use_of
from games.entropia.rules.actions import Attract
from games.entropia.rules.cards import CANCELS, MASS, PLANETS, PLANETS_TO_WIN, SEIZABLE_MASS


def empty_hand(own: Forecast, better: Forecast, reader: Reader) -> str:
    if own.own_hand or not better.own_hand:
        return ""
    if own.own_planets == PLANETS_TO_WIN - 1:
        return gettext("Empties the hand, so there is no card to attract as the fourth planet.")
    return gettext(
        "Empties the hand, so there is no card to stop a rival, and next turn goes on a draw."
    )


def missed_effect(own: Forecast, better: Forecast, reader: Reader) -> str:
    match own.play, better.play:
        case Attract(pile="deck"), Attract(pile="discard"):
            top = own.view.discard_pile[-1]
            opening = gettext("Draws blind, when the discard pile offers %(card)s.") % {
                "card": name_of(top)
            }
            return f"{opening} {use_of(own.view, top, reader)}"
        case Attract(pile="discard"), Attract(pile="deck"):
            return gettext(
                "Takes %(card)s in plain sight, where a card from the deck stays secret."
            ) % {"card": name_of(own.view.discard_pile[-1])}
        case Attract(pile=None), Attract(pile=str()):
            return gettext("Ends a card short: attracting Drifter would also have drawn one.")
        case Attract(pile=None, target=None), Attract(target=int()):
            sentence = gettext("Attracting %(card)s would also have cost %(name)s a card.")
            return sentence % facts_of(better, reader)
    return ""


def fewer_cards(own: Forecast, better: Forecast, reader: Reader) -> str:
    facts, target = {**facts_of(better, reader), "fewer": in_cards(own.own_hand)}, better.target
    if target is not None and better.hands[target] < own.hands[target]:
        sentence = gettext(
            "Lets %(name)s keep %(kept)s, where %(move)s would have left them %(held)s."
        )
        return sentence % {**facts, "kept": in_cards(own.hands[target])}
    if own.own_hand >= better.own_hand:
        return ""
    if isinstance(own.play, Attract) and not better.adds_a_planet:
        sentence = gettext(
            "Attracts too soon: it leaves %(fewer)s in hand, where %(move)s leaves %(hand)s."
        )
    else:
        sentence = gettext("Leaves only %(fewer)s in hand, where %(move)s leaves %(hand)s.")
    return sentence % facts


def spent_card(own: Forecast, better: Forecast, reader: Reader) -> str:
    card, other = own.card, better.card
    if card is None and other:
        opening = gettext("Draws one card blind, instead of playing %(card)s.") % {
            "card": name_of(other)
        }
        return f"{opening} {use_of(own.view, other, reader, unlike=other)}"
    if card is None or card == other:
        return ""
    is_attraction = isinstance(own.play, Attract)
    is_light = other is not None and MASS[card] == SEIZABLE_MASS < MASS[other]
    if is_attraction and isinstance(better.play, Attract) and is_light and card not in CANCELS:
        return gettext("Puts %(card)s in orbit, where a planet of mass 1 can be seized.") % {
            "card": name_of(card)
        }
    if is_attraction and PLANETS[card].trigger == "attraction":
        return gettext("Uses up %(card)s’s effect now, instead of keeping it for later.") % {
            "card": name_of(card)
        }
    opening = (
        gettext("Puts %(card)s in orbit, instead of keeping it.")
        if is_attraction
        else gettext("Spends %(card)s, instead of keeping it.")
    )
    opening %= {"card": name_of(card)}
    return f"{opening} {use_of(own.view, card, reader, unlike=other)}"
