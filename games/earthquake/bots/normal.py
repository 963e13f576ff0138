"""The `normal` bot: the rules of thumb that the rules page teaches, and no search."""

from collections.abc import Iterable, Sequence
from functools import partial

from games.earthquake.rules.actions import Play, PlaySet, PlaySpecial
from games.earthquake.rules.cards import (
    CLONE,
    EARTHQUAKE,
    OPPORTUNITY,
    PLAYS_PER_TURN,
    PROSPER,
    PROSPER_POINTS,
    SUITS,
    TIME_WARP,
    CardSet,
    Suit,
    cards_in,
    count_of,
    points_for,
)
from games.earthquake.rules.view import View
from games.engine.chance import Chance
from games.engine.contract import Event

LARGE_SET = 4
SMALL_SCORE = 4
"""A play that is worth no more than this may be spent on a card that scores nothing."""
CROWDED_TABLE = 5
"""With this many cards on the table, the next player is likely to score off them."""
ENDGAME_POINTS = 50
"""Once anyone is this close to the target, there may be no next turn to wait for."""


def choose(
    view: View, actions: Sequence[Play], known_events: Sequence[Event], chance: Chance
) -> Play:
    """Follows the first rule of thumb that applies, or else makes the play that scores most."""
    plan = _best_plan(view)
    for rule in (_win, _warp, _draw, _clear_table, _wait):
        if (play := rule(view, plan)) is not None:
            return play
    # With nothing to score, the last action is a special card or, after a Time Warp, the end.
    return plan[0] if plan else actions[-1]


def points_of(play: Play, table: Iterable[CardSet]) -> int:
    """What a play would score, with these sets on the table."""
    if isinstance(play, PlaySet):
        return points_for(play.played, table)
    return PROSPER_POINTS if play == PlaySpecial(PROSPER) else 0


def _win(view: View, plan: Sequence[Play]) -> Play | None:
    reaches = view.players[view.turn].score + _total(view, plan) >= view.target
    return plan[0] if reaches else None


def _warp(view: View, plan: Sequence[Play]) -> Play | None:
    """Plays Time Warp before Opportunity, so that the new cards can be played at once."""
    return PlaySpecial(TIME_WARP) if TIME_WARP in view.hand and not view.warped else None


def _draw(view: View, plan: Sequence[Play]) -> Play | None:
    """Plays Opportunity after a Time Warp, when it is free, or in place of a poor play."""
    worth_it = view.warped or _has_a_play_to_spare(view, plan)
    return PlaySpecial(OPPORTUNITY) if OPPORTUNITY in view.hand and worth_it else None


def _clear_table(view: View, plan: Sequence[Play]) -> Play | None:
    """Plays Earthquake after scoring, to leave the next player nothing to score off."""
    if EARTHQUAKE not in view.hand:
        return None
    if view.warped:
        return None if plan else PlaySpecial(EARTHQUAKE)
    crowded = len(cards_in(view.table)) >= CROWDED_TABLE
    worth_it = crowded and _plays_left(view) == 1 and _has_a_play_to_spare(view, plan)
    return PlaySpecial(EARTHQUAKE) if worth_it else None


def _wait(view: View, plan: Sequence[Play]) -> Play | None:
    """Keeps a large set that has nothing to score off, and lays one card of it as bait."""
    if view.warped or not _has_time_to_wait(view):
        return None
    for suit in SUITS:
        if view.hand.count(suit) >= LARGE_SET and not count_of(suit, view.table):
            others = [play for play in _plan(view, suit, plays=None) if not _is_of(suit, play)]
            return PlaySet(CardSet(suit, 1)) if _plays_left(view) == 1 or not others else others[0]
    return None


def _has_time_to_wait(view: View) -> bool:
    best = max(player.score for player in view.players)
    return view.players[view.turn].score < best < view.target - ENDGAME_POINTS


def _has_a_play_to_spare(view: View, plan: Sequence[Play]) -> bool:
    return len(plan) < _plays_left(view) or points_of(plan[-1], view.table) <= SMALL_SCORE


def _best_plan(view: View) -> list[Play]:
    """The plays that score most in what is left of this turn, the best first.

    Splitting a suit or the Clones never scores more, so the only choice is which suit they join.
    """
    plays = None if view.warped else _plays_left(view)
    return max((_plan(view, suit, plays) for suit in SUITS), key=partial(_total, view))


def _plan(view: View, cloned: Suit, plays: int | None) -> list[Play]:
    held = view.hand.count
    sets = [CardSet(suit, held(suit), held(CLONE) if suit == cloned else 0) for suit in SUITS]
    scoring: list[Play] = [PlaySet(each) for each in sets if each.real]
    scoring += [PlaySpecial(PROSPER)] * held(PROSPER)
    return sorted(scoring, key=partial(points_of, table=view.table), reverse=True)[:plays]


def _total(view: View, plan: Sequence[Play]) -> int:
    return sum(points_of(play, view.table) for play in plan)


def _is_of(suit: Suit, play: Play) -> bool:
    return isinstance(play, PlaySet) and play.played.suit == suit


def _plays_left(view: View) -> int:
    return PLAYS_PER_TURN - view.plays_made
