"""Gives each action its button's label, and the cards to tap for it."""

from games.earthquake.presenter.names import in_points, set_as_object
from games.earthquake.rules.actions import EndTurn, Play, PlaySet, PlaySpecial
from games.earthquake.rules.cards import (
    EARTHQUAKE,
    OPPORTUNITY,
    OPPORTUNITY_DRAWS,
    PROSPER,
    PROSPER_POINTS,
    TIME_WARP,
    CardSet,
    Special,
    cards_in,
    count_of,
    points_for,
)
from games.earthquake.rules.view import View
from games.engine.presenter.interface import Offer, Reader
from games.engine.text.translation import cached_per_language, gettext, ngettext


def offer(view: View, action: Play, reader: Reader) -> Offer:
    """The action's button. A card's pick is its id, and a set's Clones follow its suit."""
    match action:
        case PlaySet(played):
            table = view.table
            on_table, points = count_of(played.suit, table) + played.size, points_for(played, table)
            return _set_offer(played, on_table, points, _wins(view, points))
        case PlaySpecial(card):
            return Offer(_special_label(view, card), (card,))
        case EndTurn():
            return Offer(gettext("End turn"))


@cached_per_language
def _set_offer(played: CardSet, on_table: int, points: int, wins: bool) -> Offer:
    if wins:
        label = gettext("Play %(cards)s and win · %(size)d × %(on_table)d = %(points)d")
    else:
        label = gettext("Play %(cards)s · %(size)d × %(on_table)d = %(points)d")
    facts = {
        "cards": set_as_object(played),
        "size": played.size,
        "on_table": on_table,
        "points": points,
    }
    return Offer(label % facts, played.cards)


def _special_label(view: View, card: Special) -> str:
    labels = {
        EARTHQUAKE: _earthquake_label,
        OPPORTUNITY: _opportunity_label,
        PROSPER: _prosper_label,
        TIME_WARP: _time_warp_label,
    }
    return labels[card](view)


def _earthquake_label(view: View) -> str:
    swept = len(cards_in(view.table))
    if not swept:
        return gettext("Play Earthquake · nothing to clear")
    label = ngettext(
        "Play Earthquake · clear %(count)d card", "Play Earthquake · clear %(count)d cards", swept
    )
    return label % {"count": swept}


def _opportunity_label(view: View) -> str:
    drawn = min(OPPORTUNITY_DRAWS, view.draw_size + len(view.discard_pile))
    label = ngettext(
        "Play Opportunity · draw %(count)d card", "Play Opportunity · draw %(count)d cards", drawn
    )
    return label % {"count": drawn}


def _prosper_label(view: View) -> str:
    if _wins(view, PROSPER_POINTS):
        label = gettext("Play Prosper and win · %(points)s")
    else:
        label = gettext("Play Prosper · %(points)s")
    return label % {"points": in_points(PROSPER_POINTS)}


def _time_warp_label(view: View) -> str:
    if view.warped:
        return gettext("Play Time Warp · no further effect")
    return gettext("Play Time Warp · no limit on plays")


def _wins(view: View, points: int) -> bool:
    return view.players[view.turn].score + points >= view.target
