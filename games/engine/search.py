"""The Monte Carlo search of `hard`, `expert`, hints and reviews, for every game.

It plays each candidate action out in states from the game's `sample`, never in the true state. All
candidates get the same samples and random numbers, so only the action differs. `hard` drops the
worse half after each stage (successive halving). `expert` drops each once it is out of the race.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Generic

from games.engine.chance import Chance
from games.engine.contract import ActionT, Event, Places, Rules, StateT, ViewT

STAGES = 3
ESTIMATE_BUDGETS = 2
"""How many budgets a hint's chance of winning gets. It needs more samples than a choice does."""
FIRST_LAP = 4
"""How many deals every candidate in a race meets. Each later lap adds a quarter as many again."""
STANDARD_ERRORS = 1.5
TOLERANCE = 0.003
"""A candidate leaves a race once it is unlikely to beat the leader's chance by this much."""
DEALING_SHARE = 0.3
"""How much of a race's budget is set aside for `sample`."""

PlayOut = Callable[[Rules[StateT, ViewT, ActionT], StateT, int, ActionT, Chance], tuple[float, int]]
"""Gives a seat's chance of winning after an action in a sampled state, and the work that took."""


@dataclass(frozen=True, kw_only=True)
class Search(Generic[StateT, ViewT, ActionT]):
    """The game-specific functions and settings that the search needs."""

    candidates: Callable[[ViewT, Sequence[ActionT]], Sequence[ActionT]]
    """The few legal actions that are worth trying: at least one, and the likeliest first."""
    policy: Callable[[Rules[StateT, ViewT, ActionT], StateT, int, Chance], ActionT]
    """A quick, sensible and legal action for a seat in a sampled state, by this version's rules."""
    win_chances: Callable[[StateT], Sequence[float]]
    """Each seat's chance of winning the match, at the start of a turn."""
    turns: int
    """How many turns are played out before `win_chances` judges, counting the one under way."""
    budget: int
    """The work for one decision, in moves played out. It is not a time, so results repeat."""
    deal_cost: int
    """About how many moves could be played out in the time that `sample` takes."""
    win_chances_cost: int
    """The same for `win_chances`. With these two, every decision takes about as long."""
    seat_cost: int = 0
    """What `win_chances` costs on top of that for each seat."""
    surprise: Callable[[ViewT], float] | None = None
    """With this, candidates race. It is how far one more deal might set two of them apart."""
    play_out: PlayOut[StateT, ViewT, ActionT] | None = None
    """The game's own way to try an action, in place of `policy`, `turns` and `win_chances`."""


@dataclass
class Trial(Generic[ActionT]):
    """One candidate action, and its results so far."""

    action: ActionT
    results: list[float] = field(default_factory=list)
    """The seat's chance of winning on each deal."""


@dataclass
class Searcher(Generic[StateT, ViewT, ActionT]):
    """Runs the search for one seat's decision."""

    rules: Rules[StateT, ViewT, ActionT]
    search: Search[StateT, ViewT, ActionT]
    seat: int
    view: ViewT
    known_events: Sequence[Event]
    seed: str
    deals: int = 0
    work: int = 0

    def best_of(self, candidates: Sequence[ActionT]) -> ActionT:
        """Picks the best candidate, or the earlier in a tie. Only a race may finish early."""
        trials = [Trial(action) for action in candidates]
        if self.search.surprise:
            return self._race(trials, self.search.surprise(self.view))
        for stage in range(1, STAGES + 1):
            self._try(trials, until=self.search.budget * stage // STAGES)
            trials.sort(key=lambda trial: -sum(trial.results))
            del trials[max(2, (len(trials) + 1) // 2) :]
        return trials[0].action

    def use_up_budget(self) -> None:
        """Does the work that a race left undone, so that its length tells nothing of the hand.

        Deals are counted apart from the rest, because their true cost grows as a match goes on.
        """
        state = self._deal()
        while self._deals_left() > 0:
            self._deal()
        while self.work < self.search.budget:
            self._evaluate(state)

    def chance_after(self, action: ActionT) -> float:
        """Estimates an action's chance of winning, on new samples to avoid selection bias."""
        return fmean(self.results_of([action], self.search.budget * ESTIMATE_BUDGETS)[0])

    def results_of(self, actions: Sequence[ActionT], work: int) -> list[list[float]]:
        """Each action's chance of winning on each of the same new deals, of which there are 2+."""
        trials, until = [Trial(action) for action in actions], self.work + work
        self._try_on_a_new_deal(trials)
        self._try(trials, until)
        return [trial.results for trial in trials]

    def results_on(self, actions: Sequence[ActionT], deals: int) -> list[list[float]]:
        """The same on this many new deals, whatever work they take."""
        trials = [Trial(action) for action in actions]
        for _ in range(deals):
            self._try_on_a_new_deal(trials)
        return [trial.results for trial in trials]

    def _race(self, trials: list[Trial[ActionT]], surprise: float) -> ActionT:
        leader, lap_ends = trials[0], FIRST_LAP
        while len(trials) > 1:
            self._try_on_a_new_deal(trials)
            leader = max(trials, key=lambda trial: sum(trial.results))
            deals_left = self._deals_left()
            if (
                deals_left <= 1
                or self.work + deals_left * self.search.deal_cost >= self.search.budget
            ):
                break
            if len(leader.results) == lap_ends:
                trials = [
                    each for each in trials if each is leader or _may_beat(each, leader, surprise)
                ]
                lap_ends += lap_ends // 4
        return leader.action

    def _deals_left(self) -> int:
        return int(self.search.budget * DEALING_SHARE / self.search.deal_cost) - self.deals

    def _try(self, trials: Sequence[Trial[ActionT]], until: int) -> None:
        """Tries them on at least one deal, and on more until this much work has been done."""
        self._try_on_a_new_deal(trials)
        while self.work < until:
            self._try_on_a_new_deal(trials)

    def _try_on_a_new_deal(self, trials: Sequence[Trial[ActionT]]) -> None:
        playing = 2 * self.deals + 1
        state = self._deal()
        for trial in trials:
            trial.results.append(self._play_out(state, trial.action, Chance(self.seed, playing)))

    def _deal(self) -> StateT:
        state = self.rules.sample(self.view, self.known_events, Chance(self.seed, 2 * self.deals))
        self.deals += 1
        self.work += self.search.deal_cost
        return state

    def _play_out(self, state: StateT, action: ActionT, chance: Chance) -> float:
        """The seat's chance of winning, a few turns after it takes this action."""
        if self.search.play_out:
            result, work = self.search.play_out(self.rules, state, self.seat, action, chance)
            self.work += work
            return result
        seat, turns_left = self.seat, self.search.turns
        on_turn = None if self.rules.decision(state).kind == "reaction" else seat
        while True:
            state, _ = self.rules.apply(state, seat, action, chance)
            self.work += 1
            if places := self.rules.outcome(state):
                return share_of_win(places, self.seat)
            decision = self.rules.decision(state)
            seat = decision.seats[0]
            if decision.kind == "turn" and seat != on_turn:
                on_turn, turns_left = seat, turns_left - 1
            if not turns_left:
                return self._evaluate(state)
            action = self.search.policy(self.rules, state, seat, chance)

    def _evaluate(self, state: StateT) -> float:
        chances = self.search.win_chances(state)
        self.work += self.search.win_chances_cost + self.search.seat_cost * len(chances)
        return chances[self.seat]


def _may_beat(trial: Trial[ActionT], leader: Trial[ActionT], surprise: float) -> bool:
    """Deals that all agree may have missed a rare card, so one surprise is added to the spread."""
    gains = [own - other for own, other in zip(trial.results, leader.results, strict=True)]
    mean = fmean(gains)
    error = math.hypot(surprise, *[gain - mean for gain in gains]) / len(gains)
    return mean + STANDARD_ERRORS * error > TOLERANCE


def share_of_win(places: Places, seat: int) -> float:
    """Seats that tie for first share one win."""
    return 1 / places.count(1) if places[seat] == 1 else 0.0
