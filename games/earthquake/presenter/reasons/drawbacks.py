"""Says what is wrong with a move, beside a better one, by the first difference that applies."""

from games.earthquake.presenter.names import counted, in_points, name_of, set_name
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
    EARTHQUAKE,
    OPPORTUNITY,
    TIME_WARP,
    CardSet,
    cards_in,
    count_of,
    points_for,
)
from games.earthquake.rules.view import View
from games.engine.presenter import Reader, first_reason
from games.engine.translation import gettext, ngettext

LIKELY_SET = 3
"""The largest set that a rival is feared to hold."""


def drawback(view: View, played: Play, better: Play, reader: Reader) -> str:
    own, other = forecast(view, played), forecast(view, better)
    rival = reader.names[next_seat(view)]
    differences = (
        _missed_win,
        _wasted_special,
        _smaller_set,
        _lost_points,
        _offered_win,
        _spent_clone,
        _unplayed_special,
        _spent_special,
        _missed_match,
        _cards_left,
        _cards_kept,
    )
    return first_reason(difference(own, other, rival) for difference in differences)


def _missed_win(own: Forecast, better: Forecast, rival: str) -> str:
    if better.wins and not own.wins:
        sentence = gettext("Passes up the win: playing %(cards)s would have reached %(target)d.")
    elif better.wins_this_turn and not own.wins_this_turn:
        sentence = gettext(
            "Passes up the win: playing %(cards)s first leads to %(target)d this turn."
        )
    else:
        return ""
    return sentence % {"cards": _cards(better), "target": own.view.target}


def _wasted_special(own: Forecast, better: Forecast, rival: str) -> str:
    if own.special == TIME_WARP and own.view.warped:
        return gettext("Wastes a second Time Warp: this turn already had no limit on plays.")
    if own.special == EARTHQUAKE and not own.view.table:
        return gettext("Wastes the Earthquake on an empty table.")
    if own.special == EARTHQUAKE and better.laid and better.matched:
        sentence = gettext("Clears %(matched)s off the table, instead of scoring %(points)s there.")
        matched = counted(better.laid.suit, better.matched)
        return sentence % {"matched": matched, "points": in_points(better.points)}
    if own.special == EARTHQUAKE and own.view.table == own.view.players[next_seat(own.view)].sets:
        return gettext("Wastes the Earthquake on %s’s sets, which were about to leave.") % rival
    return ""


def _smaller_set(own: Forecast, better: Forecast, rival: str) -> str:
    laid, whole = own.laid, better.laid
    if not (laid and whole and laid.suit == whole.suit and laid.size < whole.size):
        return ""
    if laid.real < whole.real:
        sentence = gettext("Splits the set: %(cards)s together score %(more)d, not %(points)d.")
    else:
        sentence = gettext("Holds back a Clone: %(cards)s score %(more)d, not %(points)d.")
    return sentence % {"cards": set_name(whole), "more": better.points, "points": own.points}


def _lost_points(own: Forecast, better: Forecast, rival: str) -> str:
    if better.turn_points <= own.turn_points:
        return ""
    facts = {
        "cards": _cards(better),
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
            left = counted(laid.suit, count_of(laid.suit, own.passed_on))
            return sentence % {"left": left, "name": rival, "reply": set_name(reply)}
    return ""


def _spent_clone(own: Forecast, better: Forecast, rival: str) -> str:
    laid, spent = own.laid, better.hand.count(CLONE) - own.hand.count(CLONE)
    if not laid or spent <= 0:
        return ""
    plain = points_for(CardSet(laid.suit, laid.real, laid.clones - spent), own.view.table)
    sentence = gettext("Spends %(clones)s to gain %(points)s. A Clone adds more to a larger set.")
    return sentence % {"clones": counted(CLONE, spent), "points": in_points(own.points - plain)}


def _unplayed_special(own: Forecast, better: Forecast, rival: str) -> str:
    if better.special == EARTHQUAKE and (left := len(cards_in(own.passed_on))):
        sentence = ngettext(
            "Leaves %(count)d card for %(name)s to score off, where Earthquake leaves none.",
            "Leaves %(count)d cards for %(name)s to score off, where Earthquake leaves none.",
            left,
        )
        return sentence % {"count": left, "name": rival}
    if better.special == OPPORTUNITY and own.view.warped:
        return gettext("Passes over Opportunity, whose new cards could have been played at once.")
    if better.special == OPPORTUNITY and own.points and not own.view.plays_made:
        return gettext("Plays %s before Opportunity could draw cards for a larger set.") % _cards(
            own
        )
    if better.special == OPPORTUNITY and own.points:
        return gettext("Takes %s rather than Opportunity’s new cards.") % in_points(own.points)
    if better.special == TIME_WARP and not own.view.warped:
        return gettext("Plays %s before Time Warp has lifted the limit on plays.") % _cards(own)
    return ""


def _spent_special(own: Forecast, better: Forecast, rival: str) -> str:
    match own.special:
        case "time-warp":
            sentence = gettext(
                "Spends Time Warp on a hand worth %s. A better hand would gain more."
            )
            return sentence % in_points(own.turn_points)
        case "earthquake":
            swept = len(cards_in(own.view.table))
            sentence = ngettext(
                "Spends the Earthquake on %d card, and cannot clear a fuller table with it later.",
                "Spends the Earthquake on %d cards, and cannot clear a fuller table with it later.",
                swept,
            )
            return sentence % swept
        case "opportunity" if own.view.plays_made and not own.view.warped:
            return gettext("Spends Opportunity on the last play, too late to lay what it draws.")
        case "opportunity":
            return gettext("Spends Opportunity, which scores nothing, before the hand needs it.")
    return ""


def _missed_match(own: Forecast, better: Forecast, rival: str) -> str:
    if not better.laid or better.matched <= own.matched:
        return ""
    sentence = gettext("Does not score off %s on the table, a chance that is gone by next turn.")
    return sentence % counted(better.laid.suit, better.matched)


def _cards_left(own: Forecast, better: Forecast, rival: str) -> str:
    if not (laid := own.laid):
        return ""
    left = count_of(laid.suit, own.passed_on)
    if better.laid and left <= count_of(better.laid.suit, better.passed_on):
        return ""
    facts = {"left": counted(laid.suit, left), "name": rival, "points": in_points(own.points)}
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
        held = counted(laid.suit, own.view.hand.count(laid.suit))
        return gettext("Breaks up %s, which score more together.") % held
    if laid and other and unseen(own.view, laid.suit) > unseen(own.view, other.suit):
        sentence = gettext(
            "Lays the suit that others are likelier to hold: %(more)s unseen, against %(fewer)s."
        )
        more, fewer = (counted(each.suit, unseen(own.view, each.suit)) for each in (laid, other))
        return sentence % {"more": more, "fewer": fewer}
    if len(better.hand) < len(own.hand):
        return gettext("Keeps %s in hand, in place of new cards.") % _cards(better)
    if own.special:
        return gettext("Spends %s, which would have scored as much on a later turn.") % _cards(own)
    return ""


def _cards(move: Forecast) -> str:
    if move.laid:
        return set_name(move.laid)
    return name_of(move.special) if move.special else ""
