"""Measures how the bots fare against each other: `python -m tests.bench.strength`.

Each deal is played until every bot has had every seat. It prints a Markdown table, and exits with
1 if a share falls short of its target.
"""

import sys
from argparse import ArgumentParser
from typing import NamedTuple

from tqdm import tqdm

from cardgames.matches.bots import simulation
from games import registry
from games.engine.bots import EASY, EXPERT, HARD, NORMAL, RANDOM
from games.engine.intervals import wilson_interval
from games.engine.simulation import Series, Tally


class Pairing(NamedTuple):
    bots: tuple[str, ...]
    """The one that is measured, and then its opponents."""
    matches: int
    target: float
    game: str | None = None
    """The slug of the only game that it is measured in."""


PAIRINGS = [
    Pairing((NORMAL, RANDOM), 896, 0.95),
    Pairing((NORMAL, EASY), 896, 0.65),
    Pairing((HARD, NORMAL), 224, 0.60),
    Pairing((EXPERT, HARD), 400, 0.58),
    Pairing((EXPERT, NORMAL, NORMAL, NORMAL), 1200, 0.38, "earthquake"),
]
LOWER_TARGETS = {("solarcards", NORMAL, RANDOM): 0.90}


def share_won(series, processes):
    tally = Tally(len(series.bots))
    results = simulation.play_series(series, processes)
    for result in tqdm(results, total=series.matches, unit="match", leave=False, disable=None):
        tally.add(result)
    return float(tally.wins[0] / tally.matches)


def measure(series, target, processes):
    """Prints the series' row, and says whether it met its target."""
    game, (one, *others) = series.game, series.bots
    opponents = f"{len(others)} `{others[0]}`".removeprefix("1 ")
    share = share_won(series, processes)
    low, high = wilson_interval(share, series.matches)
    print(
        f"| `{one}` beats {opponents} | {game.name} | {series.matches:,} | {share:.1%} "
        f"| {low:.1%} to {high:.1%} | {target:.0%}{'' if share >= target else ', missed'} |",
        flush=True,
    )
    return share >= target


def rows(given):
    """The series and the target of each row that was asked for."""
    for bots, matches, target, only in PAIRINGS:
        for game in registry.current():
            is_asked = given.bot in (None, bots[0]) and given.game in (None, game.slug)
            if is_asked and only in (None, game.slug):
                series = Series(game, bots, given.matches or matches, given.seed, is_paired=True)
                yield series, LOWER_TARGETS.get((game.slug, *bots), target)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=[NORMAL, HARD, EXPERT], help="only this bot's rows")
    parser.add_argument("--game", choices=[game.slug for game in registry.current()])
    parser.add_argument("--matches", type=int, help="for every row, in place of its own number")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--processes", type=int, help="by default, one for each core")
    given = parser.parse_args()
    if any(number is not None and number < 1 for number in (given.matches, given.processes)):
        parser.error("--matches and --processes must be 1 or more")
    print("| Pairing | Game | Matches | Share | 95% interval | Target |\n|---|---|---|---|---|---|")
    met = [measure(series, target, given.processes) for series, target in rows(given)]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
