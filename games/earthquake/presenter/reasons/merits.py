"""Says what is good about a play."""

from games.earthquake.presenter.names import as_object, in_points, name_of
from games.earthquake.presenter.reasons.forecast import (
    Forecast,
    forecast,
    next_seat,
    points_needed,
    sets_passed_on,
)
from games.earthquake.rules.actions import Play
from games.earthquake.rules.cards import CLONE, OPPORTUNITY, SUITS, CardSet, cards_in
from games.earthquake.rules.view import View
from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext, ngettext
from games.engine.text.wording import quoted

LARGE_SET = 3


def merit(view: View, action: Play, reader: Reader) -> str:
    move = forecast(view, action)
    facts = {"points": in_points(move.points), "target": view.target}
    if move.wins:
        return gettext("Wins the match: it scores %(points)s and reaches %(target)d.") % facts
    if move.wins_this_turn:
        return gettext(
            "Leads to a win this turn: the hand can score the %(points)s still needed."
        ) % {"points": in_points(points_needed(view, view.turn))}
    if move.laid:
        return _of_set(move, move.laid, reader)
    match move.special:
        case "earthquake":
            return _of_earthquake(view, reader)
        case "opportunity" if view.warped:
            return gettext("Draws new cards that Time Warp lets be played at once.")
        case "opportunity" if not view.plays_made:
            return gettext("Draws new cards in time to build a larger set for the second play.")
        case "opportunity":
            return gettext("Draws new cards for next turn, and adds nothing to the table.")
        case "prosper":
            return gettext("Scores %(points)s, and adds nothing for others to score off.") % facts
        case "time-warp" if view.warped:
            return gettext("Sheds a spare Time Warp, to make room for a new card.")
        case "time-warp" if OPPORTUNITY in view.hand:
            return gettext("Lifts the limit on plays, so Opportunity’s cards can be played too.")
        case "time-warp":
            return gettext(
                "Lifts the limit on plays, so the hand can score %(points)s this turn."
            ) % {"points": in_points(move.turn_points)}
    return _of_ending(view)


def _of_set(move: Forecast, laid: CardSet, reader: Reader) -> str:
    kept = move.hand.count(laid.suit)
    saved = max(SUITS, key=move.hand.count)
    facts = {
        "points": in_points(move.points),
        "matched": as_object(laid.suit, move.matched),
        "kept": as_object(saved if not kept else laid.suit, kept or move.hand.count(saved)),
        "laid": as_object(laid.suit, laid.size),
        "suit": quoted(name_of(laid.suit)),
        "name": reader.names[next_seat(move.view)],
    }
    if kept:
        sentence = gettext(
            "Lays %(laid)s as bait, and keeps %(kept)s to score off any that follow."
        )
    elif move.matched:
        sentence = gettext("Scores %(points)s off %(matched)s that will be gone by next turn.")
    elif laid.clones:
        sentence = gettext("Makes a set of %(laid)s by cloning, for %(points)s.")
    elif move.hand.count(saved) > max(laid.size, LARGE_SET - 1):
        sentence = gettext("Scores %(points)s, and still holds %(kept)s for a larger score.")
    elif laid.size == 1:
        sentence = gettext("Sheds a lone %(suit)s, which gives %(name)s little to score off.")
    else:
        sentence = gettext("Scores %(points)s with every %(suit)s in hand, and makes room to draw.")
    return sentence % facts


def _of_earthquake(view: View, reader: Reader) -> str:
    if not (swept := len(cards_in(sets_passed_on(view)))):
        return gettext("Sheds the Earthquake, and adds nothing for others to score off.")
    if rest := len(cards_in(view.table)) - swept:
        sentence = ngettext(
            "Clears %(count)d card that %(name)s could have scored off, and %(rest)d"
            " that would have left anyway.",
            "Clears %(count)d cards that %(name)s could have scored off, and %(rest)d"
            " that would have left anyway.",
            swept,
        )
    else:
        sentence = ngettext(
            "Clears %(count)d card that %(name)s could have scored off.",
            "Clears %(count)d cards that %(name)s could have scored off.",
            swept,
        )
    return sentence % {"count": swept, "rest": rest, "name": reader.names[next_seat(view)]}


def _of_ending(view: View) -> str:
    if CLONE in view.hand:
        return gettext("Keeps %(cards)s for a larger set next turn.") % {
            "cards": as_object(CLONE, view.hand.count(CLONE))
        }
    kept = len(view.hand)
    sentence = ngettext(
        "Keeps %(count)d card for next turn, and adds nothing more to the table.",
        "Keeps %(count)d cards for next turn, and adds nothing more to the table.",
        kept,
    )
    return sentence % {"count": kept}
