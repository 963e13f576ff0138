"""Measures how the bots fare against each other: `python -m tests.bench.strength`.

Two seats, and each deal is played twice with the bots changing places. It prints a Markdown
table, and exits with 1 if a share falls short of its target.
"""

import math
import sys
from argparse import ArgumentParser

from tqdm import tqdm

from cardgames.matches.bots import simulation
from games import registry
from games.engine.bots import EASY, HARD, NORMAL, RANDOM
from games.engine.simulation import Series, Tally

TARGETS = {(NORMAL, RANDOM): 0.95, (NORMAL, EASY): 0.65, (HARD, NORMAL): 0.60}
LOWER_TARGETS = {("solarcards", NORMAL, RANDOM): 0.90}
Z_95 = 1.96
MORE_WITHOUT_SEARCH = 4
"""Pairings without `hard` are quick, so they play this many times as many matches."""


def interval(share, matches):
    """Wilson's 95% interval."""
    spread = Z_95**2 / matches
    reach = math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    return tuple((share + spread / 2 + side * reach) / (1 + spread) for side in (-1, 1))


def share_won(series, processes):
    tally = Tally(len(series.bots))
    results = simulation.play_series(series, processes)
    for result in tqdm(results, total=series.matches, unit="match", leave=False, disable=None):
        tally.add(result)
    return float(tally.wins[0] / tally.matches)


def measure(series, processes):
    """Prints the series' row, and says whether it met its target."""
    game, (one, other) = series.game, series.bots
    target = LOWER_TARGETS.get((game.slug, one, other), TARGETS[one, other])
    share = share_won(series, processes)
    low, high = interval(share, series.matches)
    print(
        f"| `{one}` beats `{other}` | {game.name} | {series.matches} | {share:.1%} "
        f"| {low:.1%} to {high:.1%} | {target:.0%}{'' if share >= target else ', missed'} |",
        flush=True,
    )
    return share >= target


def pairings(matches, seed):
    for bots in TARGETS:
        count = matches if HARD in bots else matches * MORE_WITHOUT_SEARCH
        for game in registry.current():
            yield Series(game, bots, count, seed, is_paired=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=224, help="for each pairing with hard")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--processes", type=int, help="by default, one for each core")
    given = parser.parse_args()
    if given.matches < 1 or (given.processes is not None and given.processes < 1):
        parser.error("--matches and --processes must be 1 or more")
    print("| Pairing | Game | Matches | Share | 95% interval | Target |\n|---|---|---|---|---|---|")
    met = [measure(series, given.processes) for series in pairings(given.matches, given.seed)]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
