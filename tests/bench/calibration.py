"""Checks a review's chances against results: `python -m tests.bench.calibration`.

It takes a few choices from each of many matches between `normal` bots, and estimates the mover's
chance after the move as a review does, but on fewer deals. It exits with 1 if a band is out by more
than the target.
"""

import math
import sys
from argparse import ArgumentParser
from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from games import registry
from games.engine import simulation
from games.engine.bots import NORMAL
from games.engine.chance import Chance, seed_from
from games.engine.intervals import Z_95
from games.engine.review.choices import choices_in
from games.engine.search import Searcher, share_of_win

BANDS = 10
TARGET = 0.05
MOVES_A_MATCH = 8
DEALS = 6


class Estimate(NamedTuple):
    match: int
    given: float
    won: float
    weight: int
    """The match's length. Unweighted, short matches, which favourites win, would count too much."""


def estimates(game, seats, seed, number):
    series = simulation.Series(game, (NORMAL,) * seats, number + 1, seed)
    record = simulation.play_number(series, number).record
    chance = Chance(seed_from(f"calibration:{record.seed}"))
    moves = {1 + chance.below(len(record.moves)) for _ in range(MOVES_A_MATCH)}
    for choice in choices_in(game, record, moves):
        known = (choice.seat, choice.sight.view, choice.known_events)
        label = f"calibration:{number}:{choice.move}"
        searcher = Searcher(game.rules, game.expert_search, *known, seed_from(label))
        [results] = searcher.results_on([choice.action(choice.played)], DEALS)
        won = share_of_win(record.places, choice.seat)
        yield Estimate(number, fmean(results), won, len(record.moves))


def sampling_error(band, gap):
    """Half the 95% interval of a band's gap. A match's choices share a result, so count as one."""
    by_match = defaultdict(float)
    for match, given, won, weight in band:
        by_match[match] += weight * (won - given - gap)
    return Z_95 * math.hypot(*by_match.values()) / sum(each.weight for each in band)


def report(title, found):
    """Prints each band, and says whether all are within the target."""
    print(f"\n{title}: {len(found):,} positions\n")
    print("| Band | Positions | Chance given | Share won | Sampling error |\n|---|---|---|---|---|")
    bands, gaps = defaultdict(list), []
    for each in found:
        bands[min(BANDS - 1, int(each.given * BANDS))].append(each)
    for place, band in sorted(bands.items()):
        _, chances, wins, weights = zip(*band, strict=True)
        given, won = fmean(chances, weights), fmean(wins, weights)
        gaps.append(abs(won - given))
        print(
            f"| {place / BANDS:.0%} to {(place + 1) / BANDS:.0%} | {len(band):,} | {given:.1%} "
            f"| {won:.1%}{', missed' if gaps[-1] > TARGET else ''} "
            f"| ±{sampling_error(band, won - given):.1%} |"
        )
    return max(gaps) <= TARGET


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[game.slug for game in registry.current()])
    parser.add_argument("--matches", type=int, default=1500, help="for each game and table")
    parser.add_argument("--seed", type=int, default=2000)
    given, met = parser.parse_args(), []
    if given.matches < 1:
        parser.error("--matches must be 1 or more")
    for game in registry.current():
        for seats in (2, 4) if given.game in (None, game.slug) else ():
            matches = (estimates(game, seats, given.seed, n) for n in range(given.matches))
            met.append(report(f"{game.name}, {seats} seats", [e for each in matches for e in each]))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
