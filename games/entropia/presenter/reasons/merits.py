"""Says what is good about a move."""

from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.reasons import reactions
from games.entropia.presenter.reasons.forecast import Forecast, forecast, rivals
from games.entropia.presenter.reasons.phrases import facts_of, in_planets, use_of
from games.entropia.rules.actions import Annihilate, Attract, Discard, Draw, Fuse, Play, Take
from games.entropia.rules.cards import MASS, PLANETS_TO_WIN, SEIZABLE_MASS, Card, without
from games.entropia.rules.view import View


def merit(view: View, action: Play, reader: Reader) -> str:
    if view.window:
        return reactions.merit(view, view.window, action, reader)
    if isinstance(action, Take):
        return use_of(view, action.card, reader)
    if isinstance(action, Discard):
        return _of_discard(view, action.card)
    move = forecast(view, action)
    if move.wins:
        return _of_win(move)
    if move.stopped:
        return _of_block(move, move.stopped[0], reader)
    if isinstance(action, Fuse) and action.mass:
        lost = sum(move.planets_lost(seat) for seat in rivals(view))
        sentence = gettext("Costs rivals %(lost)s with one card, and its own side %(own)s.")
        return sentence % {
            "lost": in_planets(lost),
            "own": in_planets(move.planets_lost(view.turn)),
        }
    return _sentence(move) % facts_of(move, reader)


def _of_win(move: Forecast) -> str:
    if isinstance(move.play, Fuse):
        return gettext("Seizes a fourth planet, which wins the round unless it is cancelled.")
    if move.view.players[move.view.turn].rounds_won + 1 == move.view.rounds_to_win:
        return gettext("Fills the fourth orbit and wins the match. Nothing can cancel it.")
    return gettext("Fills the fourth orbit and wins the round. Nothing can cancel it.")


def _of_block(move: Forecast, seat: int, reader: Reader) -> str:
    if not move.planets_lost(seat):
        sentence = gettext(
            "Empties %(name)s’s hand, leaving no card to attract as the fourth planet."
        )
    elif isinstance(move.play, Annihilate):
        sentence = gettext(
            "Stops %(name)s from attracting a fourth planet, and cannot be cancelled."
        )
    else:
        sentence = gettext("Takes %(lost)s from %(name)s, who was one move from winning the round.")
    return sentence % {"lost": in_planets(move.planets_lost(seat)), "name": reader.names[seat]}


def _sentence(move: Forecast) -> str:
    match move.play:
        case Attract():
            return _of_attraction(move, move.play)
        case Annihilate():
            return gettext("Leaves %(name)s with %(left)s, and cannot be cancelled.")
        case Fuse():
            return _of_fusion(move.play)
        case Draw() if move.own_planets == PLANETS_TO_WIN - 1:
            return gettext("Draws a card to attract as the fourth planet.")
        case Draw():
            return gettext("Builds the hand up to %(hand)s, and spends nothing.")
    return gettext("There is nothing to draw or to play.")


def _of_attraction(move: Forecast, play: Attract) -> str:
    if move.lets_win(move.view.turn):
        return gettext(
            "Makes planet %(count)d of %(goal)d with %(hand)s left: a threat to win next turn."
        )
    if play.pile:
        return gettext("Makes planet %(count)d of %(goal)d, and replaces itself with another card.")
    if play.target is not None:
        return gettext("Makes planet %(count)d of %(goal)d, and costs %(name)s a card.")
    if MASS[play.card] > SEIZABLE_MASS:
        return gettext("Makes planet %(count)d of %(goal)d, with one too heavy to be seized.")
    return gettext("Makes planet %(count)d of %(goal)d, and cannot be cancelled.")


def _of_fusion(fusion: Fuse) -> str:
    match fusion.card:
        case "hungry-giant":
            return gettext("Gains planet %(count)d of %(goal)d, and leaves %(name)s with %(left)s.")
        case "rogue-giant":
            return gettext("Destroys %(name)s’s %(planet)s, which leaves them %(left)s.")
        case "frozen-world":
            return gettext(
                "Leaves %(name)s with %(left)s, and costs them a turn to attract it again."
            )
        case "storm-world":
            return gettext("Leaves %(name)s with %(held)s to attract or to answer with.")
        case "tidal-world" | "glass-world":
            return gettext(
                "Replaces itself with one of %(name)s’s cards, and leaves them %(held)s."
            )
        case "twin-giant":
            return gettext("Comes away with %(hand)s, and leaves %(name)s with %(held)s.")
        case "ember-world":
            return gettext("Trades %(card)s for the best card in the discard pile.")
        case "ringed-giant":
            return gettext("Trades %(card)s for the best card in the deck.")
    return gettext("Trades %(card)s for new cards, and builds the hand up to %(hand)s.")


def _of_discard(view: View, card: Card) -> str:
    kept = without(view.hand, card)
    if card in kept:
        return gettext("Gives up a spare: another %(card)s stays in hand.") % {
            "card": name_of(card)
        }
    if any(MASS[each] == MASS[card] for each in kept):
        return gettext("Keeps another card of mass %(mass)d to annihilate with.") % {
            "mass": MASS[card]
        }
    return gettext("Gives up %(card)s, and keeps the rest of the hand.") % {"card": name_of(card)}
