"""Fits a game's evaluation to seeded matches: `python -m tests.bench.fit GAME SEATS MATCHES`.

The matches are played by the search's own policy, with a random move now and then so that the
positions which the search asks about are among them. It rewrites that number of seats in the
game's `weights.json`.
"""

import json
import math
from argparse import ArgumentParser
from importlib import import_module
from importlib.resources import files
from operator import mul

from games import registry
from games.engine.chance import Chance, seed_from
from games.engine.evaluation import WEIGHTS_FILE, softmax
from games.engine.search import share_of_win
from games.engine.simulation import Series, setup_of

RANDOM_MOVE_ONE_IN = 12
STEPS = 8
RIDGE = 0.3
TD_LAMBDA = 0.75
"""The lambda of temporal-difference learning, which is used because results alone are noisy.

It is how much of a position's target comes from the next one's target, and not from its estimate.
"""


def play(game, setup, chance):
    """The state and the seat at the start of each turn, and each seat's share of the win."""
    rules, starts = game.rules, []
    state, _ = rules.start(setup, chance)
    while not (places := rules.outcome(state)):
        decision = rules.decision(state)
        seat = decision.seats[0]
        if decision.kind == "turn" and (not starts or starts[-1][1] != seat):
            starts.append((state, seat))
        if chance.below(RANDOM_MOVE_ONE_IN):
            action = game.search.policy(rules, state, seat, chance)
        else:
            actions = rules.legal_actions(state, seat)
            action = chance.choice(game.search.candidates(rules.view(state, seat), actions))
        state, _ = rules.apply(state, seat, action, chance)
    return starts, [share_of_win(places, seat) for seat in range(setup.seats)]


def comparisons(matches, weights):
    """For each position: how two seats' features differ, and the share that each should have."""
    for positions, target in matches:
        for number, (seats, one) in enumerate(reversed(positions)):
            other = (one + 1 + number % (len(seats) - 1)) % len(seats)
            gap = dict(seats[one])
            for name, amount in seats[other].items():
                gap[name] = gap.get(name, 0.0) - amount
            yield gap, target[one], target[other]
            guess = softmax([strength(features, weights) for features in seats])
            target = [
                TD_LAMBDA * a + (1 - TD_LAMBDA) * b for a, b in zip(target, guess, strict=True)
            ]


def strength(features, weights):
    return sum(map(mul, map(weights.__getitem__, features), features.values()))


def improved(weights, matches):
    """One step of Newton's method for logistic regression."""
    index = {name: number for number, name in enumerate(weights)}
    slope = [-RIDGE * weight for weight in weights.values()]
    curve = [[RIDGE * (row == column) for column in weights] for row in weights]
    for gap, won, lost in comparisons(matches, weights):
        guess = (1 + math.tanh(strength(gap, weights) / 2)) / 2
        error, doubt = won - (won + lost) * guess, (won + lost) * guess * (1 - guess)
        amounts = [(index[name], amount) for name, amount in gap.items() if amount]
        for row, amount in amounts:
            slope[row] += error * amount
            line, scale = curve[row], doubt * amount
            for column, other in amounts:
                line[column] += scale * other
    steps = solve(curve, slope)
    return {name: weights[name] + step for name, step in zip(weights, steps, strict=True)}


def solve(matrix, vector):
    """Gauss-Jordan elimination. A positive definite matrix needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for at in range(len(rows)):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]


def fit(series):
    features, matches = import_module(f"games.{series.game.slug}.bots.evaluation").features, []
    seats = range(len(series.bots))
    for number in range(series.matches):
        chance = Chance(seed_from(f"fit:{series.seed}:{number}"))
        starts, wins = play(series.game, setup_of(series, number), chance)
        positions = [([features(state, each) for each in seats], seat) for state, seat in starts]
        matches.append((positions, wins))
    names = {name for match, _ in matches for seen, _ in match for each in seen for name in each}
    weights = dict.fromkeys(sorted(names), 0.0)
    for _ in range(STEPS):
        weights = improved(weights, matches)
    return {name: round(weight, 3) for name, weight in weights.items()}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game.slug for game in registry.current()])
    parser.add_argument("seats", type=int)
    parser.add_argument("matches", type=int)
    parser.add_argument("--option", action="append", default=[])
    given = parser.parse_args()
    game = registry.get(given.game)
    fitted = fit(Series(game, ("",) * given.seats, given.matches, 0, tuple(given.option)))
    path = files(f"games.{game.slug}.bots") / WEIGHTS_FILE
    weights = json.loads(path.read_text()) | {str(given.seats): fitted}
    path.write_text(json.dumps(weights, indent=2, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
