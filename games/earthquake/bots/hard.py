"""Earthquake's candidates, playout policy and settings for the search. Worths are in points."""

from collections.abc import Sequence

from games.earthquake.bots.evaluation import win_chances
from games.earthquake.rules.actions import EndTurn, Play, PlaySet, PlaySpecial
from games.earthquake.rules.cards import (
    CLONE,
    EARTHQUAKE,
    OPPORTUNITY,
    PROSPER,
    PROSPER_POINTS,
    SPECIALS,
    SUITS,
    TIME_WARP,
    Card,
    CardSet,
    Special,
)
from games.earthquake.rules.state import State
from games.earthquake.rules.view import View
from games.engine.chance import Chance
from games.engine.contract import Rules
from games.engine.search import Search

MAX_CANDIDATES = 8
KEPT_SET_WORTH = (0.0, 0.0, 1.5, 4.0, 6.0)
"""What keeping this many cards of a suit is worth, over the new cards that would replace them."""
KEPT_CLONE_WORTH = 6.0
NEXT_PLAYERS_GAIN = 0.5
"""What the next player is likely to gain from each card on the table."""
ENDGAME_POINTS = 25
"""Once anyone is this close to the target, nothing is worth keeping."""


def candidates(view: View, actions: Sequence[Play]) -> list[Play]:
    """The plays worth searching: a whole suit, a special card, or one card of a suit as bait."""
    worths = _worths(view, view.hand)
    baits = [PlaySet(CardSet(suit, 1)) for suit in SUITS if view.hand.count(suit) > 1]
    return [*sorted(worths, key=worths.__getitem__, reverse=True), *baits][:MAX_CANDIDATES]


def policy(rules: Rules[State, View, Play], state: State, seat: int, chance: Chance) -> Play:
    worths = _worths(state, state.player.hand)
    return max(worths, key=worths.__getitem__)


def _worths(now: State | View, hand: Sequence[Card]) -> dict[Play, float]:
    on_table = dict.fromkeys(SUITS, 0)
    for laid in now.table:
        on_table[laid.suit] += laid.size
    has_time = max([player.score for player in now.players]) < now.target - ENDGAME_POINTS
    worths: dict[Play, float] = {}
    for suit in SUITS:
        if held := hand.count(suit):
            for clones in range(hand.count(CLONE) + 1):
                size = held + clones
                kept = (
                    KEPT_SET_WORTH[min(held, len(KEPT_SET_WORTH) - 1)] + KEPT_CLONE_WORTH * clones
                )
                worth = size * (size + on_table[suit] - NEXT_PLAYERS_GAIN) - kept * has_time
                worths[PlaySet(CardSet(suit, held, clones))] = worth
    for card in SPECIALS:
        if card in hand:
            worths[PlaySpecial(card)] = _special_worth(now, card, sum(on_table.values()))
    if now.warped:
        worths[EndTurn()] = -1.0
    return worths


def _special_worth(now: State | View, card: Special, on_table: int) -> float:
    if card == TIME_WARP:
        return -2.0 if now.warped else 100.0
    if card == OPPORTUNITY:
        return 100.0 if now.warped else 6.0
    if card == EARTHQUAKE:
        return -0.9 if now.warped else NEXT_PLAYERS_GAIN * on_table * now.plays_made
    return PROSPER_POINTS if card == PROSPER else 0.0


SEARCH = Search(
    candidates=candidates,
    policy=policy,
    win_chances=win_chances,
    turns=1,
    budget=1200,
    deal_cost=4,
    win_chances_cost=2,
)
