"""Prices one move against the best that the search finds, on deals that fit what its seat knew."""

import dataclasses
import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any, Literal

from msgspec import Struct

from games.engine.bots import candidates_in
from games.engine.chance import Chance, seed_from
from games.engine.contract import Action
from games.engine.game import AnyGame
from games.engine.review.choices import Choice
from games.engine.search import Searcher, share_of_win

Grade = Literal["slip", "mistake", "blunder"]

GRADES: dict[Grade, float] = {"blunder": 0.10, "mistake": 0.05, "slip": 0.02}
"""The least chance of winning that a move of each grade loses."""
STANDARD_ERRORS = 2
EXPERT_SHARE = 0.2
"""How much of `expert`'s budget goes on finding the best move."""
USUAL_MOVES = 100
"""A longer match gives each move less work, down to `LEAST_EFFORT`."""
LEAST_EFFORT = 0.2


class Judgement(Struct, frozen=True):
    """What one move cost. Reviews are stored as lists of these."""

    move: int
    seat: int
    played: str
    better: str
    """The same as `played` if the search found nothing better."""
    chance: float
    """The seat's chance of winning after the move that it played."""
    loss: float
    """How much greater that chance would have been after the better one."""
    grade: Grade | None = None
    """`None` unless the loss is large enough to show and beyond the noise, or is a missed win."""


def effort_for(moves: int) -> float:
    """The share of the usual work that each move gets, in a match of this length.

    Forced moves count too, since which moves were forced depends on other seats' cards.
    """
    return max(LEAST_EFFORT, USUAL_MOVES / max(moves, USUAL_MOVES))


def judge(game: AnyGame, choice: Choice, effort: float = 1.0) -> Judgement:
    """Judges a move. The result depends only on the choice, so it repeats."""
    searcher = _searcher(game, choice, effort, "review")
    played = choice.action(choice.played)
    # A win may not be among the game's candidates.
    if wins := _wins_at_once(searcher, choice.sight.actions):
        return _compare(searcher, choice, played if played in wins else wins[0])
    candidates = [*candidates_in(searcher.search, choice.sight), played]
    return _compare(searcher, choice, searcher.best_of(list(dict.fromkeys(candidates))))


def compare(game: AnyGame, choice: Choice, better: str, effort: float = 1.0) -> Judgement:
    """Judges a move against one other, on deals that `judge` did not use."""
    return _compare(_searcher(game, choice, effort, "compare"), choice, choice.action(better))


def _searcher(
    game: AnyGame, choice: Choice, effort: float, purpose: str
) -> Searcher[Any, Any, Action]:
    search = game.expert_search
    search = dataclasses.replace(search, budget=int(search.budget * EXPERT_SHARE * effort))
    seed = seed_from(f"{purpose}:{choice.move}")
    return Searcher(game.rules, search, choice.seat, choice.sight.view, choice.known_events, seed)


def _wins_at_once(searcher: Searcher[Any, Any, Action], actions: Sequence[Action]) -> list[Action]:
    """Those of these actions that win the match outright."""
    rules, seat, chance = searcher.rules, searcher.seat, Chance(searcher.seed)
    state = rules.sample(searcher.view, searcher.known_events, chance)
    return [
        action
        for action in actions
        if (places := rules.outcome(rules.apply(state, seat, action, chance)[0]))
        and share_of_win(places, seat) == 1
    ]


def _compare(searcher: Searcher[Any, Any, Action], choice: Choice, rival: Action) -> Judgement:
    """Scores both moves on new deals, since the best of several noisy estimates is flattered."""
    played, budget = choice.action(choice.played), searcher.search.budget
    if rival == played:
        [own] = searcher.results_of([played], budget // 3)
        return Judgement(choice.move, choice.seat, played.key, played.key, fmean(own), 0.0)
    own, other = searcher.results_of([played, rival], budget)
    if fmean(other) - fmean(own) >= GRADES["slip"] / 2:
        more_own, more_other = searcher.results_of([played, rival], budget)
        own, other = own + more_own, other + more_other
    loss = max(0.0, fmean(other) - fmean(own))
    better = rival if loss else played
    grade = _grade(own, other)
    if loss and not grade and _wins_at_once(searcher, [rival]):
        grade = "slip"
    return Judgement(choice.move, choice.seat, played.key, better.key, fmean(own), loss, grade)


def _grade(own: Sequence[float], other: Sequence[float]) -> Grade | None:
    losses = [theirs - ours for ours, theirs in zip(own, other, strict=True)]
    loss = fmean(losses)
    if loss <= STANDARD_ERRORS * stdev(losses) / math.sqrt(len(losses)):
        return None
    return next((grade for grade, floor in GRADES.items() if loss >= floor), None)
