"""Says what is wrong with playing a special card, or with leaving one unplayed."""

from games.earthquake.presenter.names import as_object, in_points
from games.earthquake.presenter.reasons.forecast import (
    Forecast,
    next_seat,
)
from games.earthquake.rules.cards import (
    EARTHQUAKE,
    OPPORTUNITY,
    TIME_WARP,
    cards_in,
)
from games.engine.text.translation import gettext, ngettext


def wasted_special(own: Forecast, better: Forecast, rival: str) -> str:
    if own.special == TIME_WARP and own.view.warped:
        return gettext("Wastes a second Time Warp: this turn already had no limit on plays.")
    if own.special == EARTHQUAKE and not own.view.table:
        return gettext("Wastes the Earthquake on an empty table.")
    if own.special == EARTHQUAKE and better.laid and better.matched:
        sentence = gettext("Clears %(matched)s off the table, instead of scoring %(points)s there.")
        matched = as_object(better.laid.suit, better.matched)
        return sentence % {"matched": matched, "points": in_points(better.points)}
    if own.special == EARTHQUAKE and own.view.table == own.view.players[next_seat(own.view)].sets:
        return gettext("Wastes the Earthquake on %(name)s’s sets, which were about to leave.") % {
            "name": rival
        }
    return ""


def unplayed_opportunity(own: Forecast, better: Forecast, rival: str) -> str:
    if better.special != OPPORTUNITY:
        return ""
    if own.view.warped:
        return gettext("Passes over Opportunity, whose new cards could have been played at once.")
    if not own.laid:
        return ""
    if own.view.plays_made:
        return gettext(
            "Parts with %(cards)s, when Opportunity could have drawn more for next turn."
        ) % {"cards": own.name}
    return gettext("Plays %(cards)s before Opportunity could draw cards for a larger set.") % {
        "cards": own.name
    }


def unplayed_warp(own: Forecast, better: Forecast, rival: str) -> str:
    if better.special != TIME_WARP or own.view.warped:
        return ""
    if own.view.plays_made:
        return gettext("Ends the turn with %(cards)s, when Time Warp would have kept it going.") % {
            "cards": own.name
        }
    return gettext("Plays %(cards)s before Time Warp has lifted the limit on plays.") % {
        "cards": own.name
    }


def unplayed_earthquake(own: Forecast, better: Forecast, rival: str) -> str:
    if better.special != EARTHQUAKE or not (left := len(cards_in(own.passed_on))):
        return ""
    sentence = ngettext(
        "Leaves %(count)d card for %(name)s to score off, where Earthquake leaves none.",
        "Leaves %(count)d cards for %(name)s to score off, where Earthquake leaves none.",
        left,
    )
    return sentence % {"count": left, "name": rival}


def spent_special(own: Forecast, better: Forecast, rival: str) -> str:
    match own.special:
        case "time-warp" if own.may_score_more:
            return gettext("Spends Time Warp now, when a later hand may gain more by it.")
        case "time-warp":
            sentence = gettext(
                "Spends Time Warp on a hand worth %(points)s, instead of saving it for a later one."
            )
            return sentence % {"points": in_points(own.turn_points)}
        case "earthquake":
            swept = len(cards_in(own.view.table))
            sentence = ngettext(
                "Spends the Earthquake on %(count)d card, and cannot clear a fuller"
                " table with it later.",
                "Spends the Earthquake on %(count)d cards, and cannot clear a fuller"
                " table with it later.",
                swept,
            )
            return sentence % {"count": swept}
        case "opportunity" if own.view.plays_made and not own.view.warped:
            return gettext("Spends Opportunity on the last play, too late to lay what it draws.")
        case "opportunity":
            return gettext("Spends Opportunity, which scores nothing, before the hand needs it.")
    return ""
