"""The Monte Carlo search of the `hard` bot and of hints, for every game.

It plays each candidate action out in states from the game's `sample`, never in the true state. All
candidates get the same samples and random numbers, so only the action differs. After each stage the
worse half are dropped (successive halving), and the rest share the next stage's work.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Generic

from games.engine.chance import Chance
from games.engine.contract import ActionT, Event, Places, Rules, StateT, ViewT

STAGES = 3
ESTIMATE_BUDGETS = 2
"""How many budgets a hint's chance of winning gets. It needs more samples than a choice does."""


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
        """Picks the best candidate, or the earlier in a tie. It always spends the whole budget."""
        trials = [Trial(action) for action in candidates]
        for stage in range(1, STAGES + 1):
            self._try(trials, until=self.search.budget * stage // STAGES)
            trials.sort(key=lambda trial: -sum(trial.results))
            del trials[max(2, (len(trials) + 1) // 2) :]
        return trials[0].action

    def chance_after(self, action: ActionT) -> float:
        """Estimates an action's chance of winning, on new samples to avoid selection bias."""
        return fmean(self.results_of([action], self.search.budget * ESTIMATE_BUDGETS)[0])

    def results_of(self, actions: Sequence[ActionT], work: int) -> list[list[float]]:
        """Each action's chance of winning on each of the same new deals, of which there are 2+."""
        trials, until = [Trial(action) for action in actions], self.work + work
        self._try_on_a_new_deal(trials)
        self._try(trials, until)
        return [trial.results for trial in trials]

    def _try(self, trials: Sequence[Trial[ActionT]], until: int) -> None:
        """Tries them on at least one deal, and on more until this much work has been done."""
        self._try_on_a_new_deal(trials)
        while self.work < until:
            self._try_on_a_new_deal(trials)

    def _try_on_a_new_deal(self, trials: Sequence[Trial[ActionT]]) -> None:
        dealing, playing = 2 * self.deals, 2 * self.deals + 1
        state = self.rules.sample(self.view, self.known_events, Chance(self.seed, dealing))
        self.deals += 1
        self.work += self.search.deal_cost
        for trial in trials:
            trial.results.append(self._play_out(state, trial.action, Chance(self.seed, playing)))

    def _play_out(self, state: StateT, action: ActionT, chance: Chance) -> float:
        """The seat's chance of winning, a few turns after it takes this action."""
        seat = on_turn = self.seat
        turns_left = self.search.turns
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
                self.work += self.search.win_chances_cost
                return self.search.win_chances(state)[self.seat]
            action = self.search.policy(self.rules, state, seat, chance)


def share_of_win(places: Places, seat: int) -> float:
    """Seats that tie for first share one win."""
    return 1 / places.count(1) if places[seat] == 1 else 0.0
