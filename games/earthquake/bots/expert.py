"""Earthquake's search for `expert` and reviews: it weighs every way to finish the turn."""

import dataclasses
from collections.abc import Sequence

from games.earthquake.bots import hard, outlook, plans
from games.earthquake.bots.normal import points_of
from games.earthquake.bots.plans import Plan
from games.earthquake.rules.actions import Play, PlaySpecial
from games.earthquake.rules.cards import OPPORTUNITY, TIME_WARP
from games.earthquake.rules.state import State
from games.earthquake.rules.view import View
from games.engine.chance import Chance
from games.engine.contract import Rules

ENDING_COST = 2
"""The work of judging one ending of a turn. Setting a plan up costs 1."""
GOOD_TURN = 32


def candidates(view: View, actions: Sequence[Play]) -> list[Play]:
    """Every play, the highest score first, so that a sure win is not put off."""
    table = view.table
    return sorted(actions, key=lambda play: points_of(play, table), reverse=True)


def play_out(
    rules: Rules[State, View, Play], state: State, seat: int, play: Play, chance: Chance
) -> tuple[float, int]:
    """Takes the best ending. The deal decides only an Opportunity, and who can win next turn."""
    plan, work = plans.after(plans.plan_of(state), play), 1
    while _goes_on(plan) and (plan.extra_cards or _free_draw(plan)):
        played, _ = rules.apply(state, seat, play, chance)
        if played.turn != seat:
            break
        state = played
        plan, work = plans.plan_of(state), work + 2
        if following := _free_draw(plan):
            play, plan = following, plans.after(plan, following)
    endings = list(plans.endings(plan))
    if any(ending.need <= 0 for ending in endings):
        return 1.0, work + len(endings) // 8
    hand = plans.next_hand(state)
    safe = [ending for ending in endings if not plans.lets_next_player_win(ending, hand)]
    work += ENDING_COST * len(safe) + len(endings) // 3
    return max(map(outlook.win_chance, safe), default=0.0), work


def surprise(view: View) -> float:
    following = view.players[(view.turn + 1) % len(view.players)]
    return 0.25 if view.target - following.score <= GOOD_TURN else 0.01


def _goes_on(plan: Plan) -> bool:
    return plan.need > 0 and (plan.is_warped or plan.plays_left > 0)


def _free_draw(plan: Plan) -> Play | None:
    """The next step of Time Warp and then Opportunity, which is the best use of both."""
    if not plan.hand[plans.OPPORTUNITY]:
        return None
    if plan.is_warped:
        return PlaySpecial(OPPORTUNITY)
    return PlaySpecial(TIME_WARP) if plan.hand[plans.TIME_WARP] else None


SEARCH = dataclasses.replace(
    hard.SEARCH,
    candidates=candidates,
    play_out=play_out,
    surprise=surprise,
    budget=16_000,
    deal_cost=6,
    win_chances_cost=0,
    seat_cost=1,
)
