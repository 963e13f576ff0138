"""Trains one of `expert`'s networks by self-play: `python -m tests.bench.train GAME two|more`.

Each generation plays seeded matches with the network so far, and then fits it to the latest
positions by temporal-difference learning. It rewrites the network's file in the game's `bots`.
"""

import json
import pickle
import tempfile
from argparse import ArgumentParser
from array import array
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games import registry
from games.earthquake.bots import outlook as earthquake_outlook
from games.engine.network import BIAS, WEIGHT_SCALE, file_name, network_for
from tests.bench.self_play import stories

UNITS = 32
BATCH = 512
EPOCHS = 6
LEARNING_RATE = 0.003
WEIGHT_DECAY = 0.1
HELD_OUT_ONE_IN = 25


class Recipe(NamedTuple):
    seats: tuple[int, ...]
    """The matches take these numbers of seats in turn."""
    generations: list[tuple[int, int]]
    """For each, how many matches it plays and how many deals a move is chosen on."""
    window: int
    """How many of the latest generations are learned from."""
    td_lambda: float
    """How much of a position's target comes from the next one's target, and not its estimate."""


RECIPES = {
    ("earthquake", "two"): Recipe((2,), [(8000, 0)] + [(1000, 1)] * 8, 8, 0.4),
    ("earthquake", "more"): Recipe(
        (4, 3, 4, 5, 4, 3, 4, 6, 4, 3, 4, 7, 4, 8), [(6000, 0)] + [(500, 1)] * 5, 6, 0.4
    ),
    ("entropia", "two"): Recipe((2,), [(5000, 0)] + [(700, 2)] * 8, 6, 0.6),
    ("entropia", "more"): Recipe((3, 4, 3, 4, 5), [(1500, 0)] * 2, 2, 0.8),
    ("solarcards", "two"): Recipe((2,), [(3000, 0)] * 2 + [(400, 1)] * 4, 6, 0.7),
    ("solarcards", "more"): Recipe((3, 4), [(1000, 0)] * 2, 2, 0.8),
}


class Positions(NamedTuple):
    """A generation's positions as a sparse matrix. Each seat's story is a run of rows."""

    names: list[str]
    sizes: np.ndarray
    columns: np.ndarray
    amounts: np.ndarray
    steps_left: np.ndarray
    wins: np.ndarray
    is_held_out: np.ndarray


def play(game, recipe, generation):
    matches, deals = recipe.generations[generation]
    names, rows, columns, amounts = {BIAS: 0}, [], array("h"), array("f")
    for number in range(matches):
        seats = recipe.seats[number % len(recipe.seats)]
        for story, win in stories(game, seats, deals, f"train:{seats}:{generation}:{number}"):
            for step, features in enumerate(story, 1):
                columns.extend([names.setdefault(name, len(names)) for name in features])
                amounts.extend(features.values())
                rows.append((len(features), len(story) - step, win, number % HELD_OUT_ONE_IN == 0))
    sizes, *rest = map(np.array, zip(*rows, strict=True))
    return Positions(list(names), sizes, np.array(columns), np.array(amounts), *rest)


def matrix_of(generations, names):
    index = {name: column for column, name in enumerate(names)}
    matrix = np.zeros((sum(len(each.sizes) for each in generations), len(names)), np.float32)
    matrix[:, index[BIAS]], first = 1, 0
    for each in generations:
        rows = first + np.repeat(np.arange(len(each.sizes)), each.sizes)
        matrix[rows, np.array([index[name] for name in each.names])[each.columns]] = each.amounts
        first += len(each.sizes)
    return matrix


def forward(weights, matrix):
    """The units' values, and the chances."""
    inputs, outputs = weights
    units = matrix @ inputs
    np.maximum(units[:, 1:], 0, out=units[:, 1:])
    return units, (1 + np.tanh(units @ outputs / 2)) / 2


def targets_of(chances, steps_left, wins, td_lambda):
    targets = wins.astype(np.float32)
    for steps in range(1, steps_left.max() + 1):
        rows = np.flatnonzero(steps_left == steps)
        targets[rows] = td_lambda * targets[rows + 1] + (1 - td_lambda) * chances[rows + 1]
    return targets


def gradients(weights, matrix, targets):
    """Of the mean log loss."""
    units, chances = forward(weights, matrix)
    errors = (chances - targets) / len(targets)
    blame = np.outer(errors, weights[1])
    blame[:, 1:] *= units[:, 1:] > 0
    return matrix.T @ blame, units.T @ errors


def fit(weights, matrix, generations, td_lambda, random):
    """Improves the weights in place by AdamW, and returns the log loss on held-out matches."""
    steps_left, wins, is_held_out = (
        np.concatenate([getattr(each, name) for each in generations])
        for name in ("steps_left", "wins", "is_held_out")
    )
    rows = np.flatnonzero(~is_held_out)
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    step, batches = 0, max(1, len(rows) // BATCH)
    for _ in range(EPOCHS):
        targets = targets_of(forward(weights, matrix)[1], steps_left, wins, td_lambda)
        for batch in np.array_split(random.permutation(rows), batches):
            step += 1
            rate = LEARNING_RATE * (1 - step / (EPOCHS * batches))
            slopes = gradients(weights, matrix[batch], targets[batch])
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.002 * (slope**2 - square)
                spread = np.sqrt(square / (1 - 0.998**step)) + 1e-5
                weight -= rate * (mean / spread + WEIGHT_DECAY * weight)
    chances, won = forward(weights, matrix[is_held_out])[1].clip(1e-4, 1 - 1e-4), wins[is_held_out]
    return -np.mean(won * np.log(chances) + (1 - won) * np.log(1 - chances))


def improved(network, generations, td_lambda):
    """The network, or a new one, fitted to these positions."""
    random = np.random.default_rng(0)
    names = sorted({name for each in generations for name in each.names})
    inputs = random.normal(0, 0.02 if network else 0.1, (len(names), UNITS))
    outputs = [1.0, *random.normal(0, 0.1, UNITS - 1)]
    if network:
        outputs = network["outputs"]
        for row, name in enumerate(names):
            if name in network["inputs"]:
                inputs[row] = np.array(network["inputs"][name]) / WEIGHT_SCALE
    weights = [np.array(each, np.float32) for each in (inputs, outputs)]
    matrix = matrix_of(generations, names)
    loss = fit(weights, matrix, generations, td_lambda, random)
    print(f"{len(matrix):,} positions, {len(names)} features, log loss {loss:.4f}", flush=True)
    rows = np.rint(weights[0] * WEIGHT_SCALE).astype(int).tolist()
    outputs = [round(float(weight), 4) for weight in weights[1]]
    return {"outputs": outputs, "inputs": dict(zip(names, rows, strict=True))}


def train(game, recipe, folder):
    path = files(f"games.{game.slug}.bots") / file_name(recipe.seats[0])
    network, generations = None, []
    for generation in range(len(recipe.generations)):
        kept = folder / f"{game.slug}-{path.name}-{generation}.pickle"
        if kept.exists():
            arrays, network = pickle.loads(kept.read_bytes())
            generations.append(Positions(*arrays))
            continue
        write(network, path)
        generations.append(play(game, recipe, generation))
        print(f"{game.name}, generation {generation}:", end=" ")
        network = improved(network, generations[-recipe.window :], recipe.td_lambda)
        replace_file(kept, pickle.dumps((tuple(generations[-1]), network)))
    write(network, path)


def write(network, path):
    """Puts the network in play."""
    if network:
        text = json.dumps(network, separators=(",", ":")).replace('],"', '],\n"')
        replace_file(path, f"{text}\n".encode())
        network_for.cache_clear()
        earthquake_outlook.win_chance.cache_clear()


def replace_file(path, content):
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=sorted({slug for slug, _ in RECIPES}))
    parser.add_argument("seats", choices=["two", "more"])
    parser.add_argument("--keep", type=Path, help="a folder for generations, to resume from")
    given = parser.parse_args()
    # Many plays lead to the same ending. A live bot has no cache, which would make its time vary.
    earthquake_outlook.win_chance = lru_cache(1000)(earthquake_outlook.win_chance)
    with tempfile.TemporaryDirectory() as scratch:
        recipe = RECIPES[given.game, given.seats]
        train(registry.get(given.game), recipe, given.keep or Path(scratch))


if __name__ == "__main__":
    main()
