"""Says what is wrong with a move, beside a better one, by the first difference that applies."""

from games.earthquake.presenter.names import as_object, counted, in_points, set_as_object
from games.earthquake.presenter.reasons import specials
from games.earthquake.presenter.reasons.forecast import (
    Forecast,
    forecast,
    next_seat,
    points_needed,
    unseen,
)
from games.earthquake.rules.actions import EndTurn, Play
from games.earthquake.rules.cards import (
    CLONE,
    OPPORTUNITY,
    TIME_WARP,
    CardSet,
    count_of,
    points_for,
)
from games.earthquake.rules.view import View
from games.engine.presenter.interface import Reader, first_reason
from games.engine.text.translation import gettext

LIKELY_SET = 3
"""The largest set that a rival is feared to hold."""


def drawback(view: View, played: Play, better: Play, reader: Reader) -> str:
    own, other = forecast(view, played), forecast(view, better)
    rival = reader.names[next_seat(view)]
    differences = (
        _missed_win,
        specials.wasted_special,
        _smaller_set,
        specials.unplayed_opportunity,
        _lost_points,
        specials.unplayed_warp,
        _offered_win,
        specials.unplayed_earthquake,
        _spent_clone,
        specials.spent_special,
        _missed_match,
        _cards_left,
        _cards_kept,
    )
    return first_reason(difference(own, other, rival) for difference in differences)


def _missed_win(own: Forecast, better: Forecast, rival: str) -> str:
    if better.wins and own.wins_this_turn and not own.wins:
        sentence = gettext("Puts off the win: playing %(cards)s would have reached %(target)d.")
    elif better.wins and not own.wins:
        sentence = gettext("Passes up a sure win: playing %(cards)s would have reached %(target)d.")
    elif better.wins_this_turn and not own.wins_this_turn:
        sentence = gettext(
            "Passes up a sure win: playing %(cards)s first leads to %(target)d this turn."
        )
    else:
        return ""
    return sentence % {"cards": better.name, "target": own.view.target}


def _smaller_set(own: Forecast, better: Forecast, rival: str) -> str:
    laid, whole = own.laid, better.laid
    if not (laid and whole and laid.suit == whole.suit and laid.size < whole.size):
        return ""
    if laid.real < whole.real:
        # Translators: "more" and "points" are scores, here and in the next.
        sentence = gettext("Splits the set: %(cards)s together score %(more)d, not %(points)d.")
    else:
        sentence = gettext("Holds back a Clone: %(cards)s score %(more)d, not %(points)d.")
    return sentence % {"cards": set_as_object(whole), "more": better.points, "points": own.points}


def _lost_points(own: Forecast, better: Forecast, rival: str) -> str:
    if better.turn_points <= own.turn_points:
        return ""
    if not isinstance(own.play, EndTurn) and (own.may_score_more or better.may_score_more):
        return _play_spent_drawing(own, better)
    facts = {
        "cards": better.name,
        "points": in_points(own.turn_points),
        "more": in_points(better.turn_points),
    }
    if better.special == TIME_WARP:
        sentence = gettext(
            "Leaves Time Warp unplayed: with it the hand scores %(more)s, not %(points)s."
        )
    elif isinstance(own.play, EndTurn):
        sentence = gettext("Ends the turn with %(more)s still in hand, and no limit on plays.")
    elif better.turn_points > better.points or own.turn_points > own.points:
        sentence = gettext(
            "Holds the hand to %(points)s this turn. Playing %(cards)s first makes %(more)s."
        )
    elif own.points:
        sentence = gettext("Scores %(points)s, where playing %(cards)s scores %(more)s.")
    else:
        sentence = gettext("Scores nothing, where playing %(cards)s scores %(more)s.")
    return sentence % facts


def _play_spent_drawing(own: Forecast, better: Forecast) -> str:
    """It gives no total for the turn, which depends on the cards that are drawn."""
    if own.special != OPPORTUNITY or not better.points:
        return ""
    sentence = gettext("Spends a play on drawing, where playing %(cards)s scores %(points)s.")
    return sentence % {"cards": better.name, "points": in_points(better.points)}


def _offered_win(own: Forecast, better: Forecast, rival: str) -> str:
    if not (laid := own.laid):
        return ""
    view, seat = own.view, next_seat(own.view)
    most = min(LIKELY_SET, unseen(view, laid.suit), view.players[seat].hand_size)
    for size in range(1, most + 1):
        reply = CardSet(laid.suit, size)
        points = [points_for(reply, move.passed_on) for move in (better, own)]
        if points[0] < points_needed(view, seat) <= points[1]:
            sentence = gettext("Leaves %(left)s on the table: %(name)s can now win with %(reply)s.")
            left = as_object(laid.suit, count_of(laid.suit, own.passed_on))
            return sentence % {"left": left, "name": rival, "reply": set_as_object(reply)}
    return ""


def _spent_clone(own: Forecast, better: Forecast, rival: str) -> str:
    laid, spent = own.laid, better.hand.count(CLONE) - own.hand.count(CLONE)
    if not laid or spent <= 0 or laid.real > LIKELY_SET:
        return ""
    plain = points_for(CardSet(laid.suit, laid.real, laid.clones - spent), own.view.table)
    sentence = gettext("Spends %(clones)s to gain %(points)s. A Clone adds more to a larger set.")
    return sentence % {"clones": as_object(CLONE, spent), "points": in_points(own.points - plain)}


def _missed_match(own: Forecast, better: Forecast, rival: str) -> str:
    if not better.laid or better.matched <= own.matched or own.plays_left:
        return ""
    if own.laid and own.laid.real > 1 and not own.matched:
        sentence = gettext(
            "Lays %(cards)s with nothing to score off, and passes up %(matched)s on the table."
        )
    else:
        sentence = gettext("Passes up scoring off %(matched)s, a chance that is gone by next turn.")
    return sentence % {"cards": own.name, "matched": as_object(better.laid.suit, better.matched)}


def _cards_left(own: Forecast, better: Forecast, rival: str) -> str:
    if not (laid := own.laid):
        return ""
    left = count_of(laid.suit, own.passed_on)
    if better.laid and left <= count_of(better.laid.suit, better.passed_on):
        return ""
    facts = {"left": as_object(laid.suit, left), "name": rival, "points": in_points(own.points)}
    if laid.real > 1 and not own.matched:
        sentence = gettext(
            "Takes %(points)s with nothing to score off, and leaves %(left)s for %(name)s."
        )
    else:
        sentence = gettext("Leaves %(left)s on the table for %(name)s to score off.")
    return sentence % facts if unseen(own.view, laid.suit) else ""


def _cards_kept(own: Forecast, better: Forecast, rival: str) -> str:
    laid, other = own.laid, better.laid
    if (
        laid
        and own.hand.count(laid.suit)
        and better.hand.count(laid.suit) > own.hand.count(laid.suit)
    ):
        held = as_object(laid.suit, own.view.hand.count(laid.suit))
        return gettext("Breaks up %(cards)s, which score more together.") % {"cards": held}
    if laid and other and unseen(own.view, laid.suit) > unseen(own.view, other.suit):
        # Translators: Both are quantities in the nominative, such as "3 Elves".
        sentence = gettext(
            "Lays the suit that others are likelier to hold: %(more)s unseen, against %(fewer)s."
        )
        more, fewer = (counted(each.suit, unseen(own.view, each.suit)) for each in (laid, other))
        return sentence % {"more": more, "fewer": fewer}
    if len(better.hand) < len(own.hand):
        kept = as_object(other.suit, other.real) if other else better.name
        return gettext("Keeps %(cards)s in hand, in place of new cards.") % {"cards": kept}
    if own.special:
        return gettext("Spends %(cards)s, which would have scored as much on a later turn.") % {
            "cards": own.name
        }
    return ""
