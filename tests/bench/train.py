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
from games.engine.network import BIAS, file_name, network_for
from tests.bench.network_fitting import calibrated, improved
from tests.bench.self_play import stories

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
    last_matches: int
    """How many matches with no random move the finished network's confidence is set by."""
    rescales: bool = False
    """Whether that is also done between epochs. In long matches small errors would add up."""


RECIPES = {
    ("earthquake", "two"): Recipe((2,), [(8000, 0)] + [(1000, 1)] * 8, 8, 0.4, 4000),
    ("earthquake", "more"): Recipe(
        (4, 3, 4, 5, 4, 3, 4, 6, 4, 3, 4, 7, 4, 8), [(6000, 0)] + [(500, 1)] * 5, 6, 0.4, 2000
    ),
    ("entropia", "two"): Recipe((2,), [(5000, 0)] + [(700, 2)] * 8, 6, 0.6, 4000),
    ("entropia", "more"): Recipe((3, 4, 3, 4, 5), [(1500, 0)] * 2, 2, 0.9, 1500, rescales=True),
    ("solarcards", "two"): Recipe((2,), [(4400, 0)] * 4, 4, 0.65, 1500, rescales=True),
    ("solarcards", "more"): Recipe((3, 4), [(2200, 0)] * 2, 2, 0.93, 2000, rescales=True),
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


def play(game, recipe, generation, matches, deals, *, explores=True):
    names, rows, columns, amounts = {BIAS: 0}, [], array("h"), array("f")
    for number in range(matches):
        seats = recipe.seats[number % len(recipe.seats)]
        label = f"train:{seats}:{generation}:{number}"
        for story, win in stories(game, seats, deals, label, explores=explores):
            for step, features in enumerate(story, 1):
                columns.extend([names.setdefault(name, len(names)) for name in features])
                amounts.extend(features.values())
                rows.append((len(features), len(story) - step, win, number % HELD_OUT_ONE_IN == 0))
    sizes, *rest = map(np.array, zip(*rows, strict=True))
    return Positions(list(names), sizes, np.array(columns), np.array(amounts), *rest)


def train(game, recipe, folder):
    path = files(f"games.{game.slug}.bots") / file_name(recipe.seats[0])
    network, generations = None, []
    for generation, (matches, deals) in enumerate(recipe.generations):
        kept = folder / f"{game.slug}-{path.name}-{generation}.pickle"
        if kept.exists():
            arrays, network = pickle.loads(kept.read_bytes())
            generations.append(Positions(*arrays))
            continue
        write(network, path)
        generations.append(play(game, recipe, generation, matches, deals))
        print(f"{game.name}, generation {generation}:", end=" ")
        network = improved(network, generations[-recipe.window :], recipe)
        replace_file(kept, pickle.dumps((tuple(generations[-1]), network)))
    last = play(game, recipe, "last", recipe.last_matches, deals=0, explores=False)
    write(calibrated(network, last), path)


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
