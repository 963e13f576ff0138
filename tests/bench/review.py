"""Measures reviews: `python -m tests.bench.review`. It prints a Markdown table.

Each level of bot plays `normal` on the same deals, and its moves are judged. Some of the mistakes
found are then scored again, on other deals and with ten times the work.
"""

import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import starmap
from statistics import fmean, median, stdev

from games import registry
from games.engine import simulation
from games.engine.bots import EASY, HARD, NORMAL, RANDOM
from games.engine.review.choices import choices_in
from games.engine.review.judge import compare, effort_for, judge
from games.engine.review.summary import SeatReview

LEVELS = (RANDOM, EASY, NORMAL, HARD)
MORE_WORK = 10
TIMED = 5


def played(game, level, seed, number):
    """A match of this level against `normal`, and the level's seat."""
    series = simulation.Series(game, (level, NORMAL), number + 1, seed)
    result = simulation.play_number(series, number)
    return result.record, result.seating.index(0)


def review_one(slug, level, seed, number):
    """The level's accuracy in one match, and whether one mistake still loses, if it made any."""
    game = registry.get(slug)
    record, seat = played(game, level, seed, number)
    choices = {each.move: each for each in choices_in(game, record) if each.seat == seat}
    effort = effort_for(len(record.moves))
    own = SeatReview(seat, tuple(judge(game, choice, effort) for choice in choices.values()))
    if not own.mistakes:
        return own.accuracy, None
    # The match's number picks the mistake, so that small ones are checked as often as they occur.
    mistake = own.mistakes[number % len(own.mistakes)]
    again = compare(game, choices[mistake.move], mistake.better, MORE_WORK * effort)
    return own.accuracy, again.loss > 0


def seconds_to_review(slug, seed, number):
    game = registry.get(slug)
    record, _ = played(game, NORMAL, seed, number)
    started = time.process_time()
    for choice in choices_in(game, record):
        judge(game, choice, effort_for(len(record.moves)))
    return time.process_time() - started


def accuracy_cell(results):
    accuracies = [accuracy for accuracy, _ in results]
    return f"{fmean(accuracies):.0f} ± {stdev(accuracies) / len(accuracies) ** 0.5:.0f}"


def row(game, matches, seed, pool):
    asked = [[(game.slug, level, seed, number) for number in range(matches)] for level in LEVELS]
    results = [list(pool.map(review_one, *zip(*each, strict=True))) for each in asked]
    rescored = [held for level in results for _, held in level if held is not None]
    times = list(starmap(seconds_to_review, ((game.slug, seed, n) for n in range(TIMED))))
    cells = [game.name, *map(accuracy_cell, results), f"{sum(rescored)} of {len(rescored)}"]
    return f"| {' | '.join(cells)} | {median(times):.1f} s ({max(times):.1f} s) |"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[game.slug for game in registry.current()])
    parser.add_argument("--matches", type=int, default=12, help="for each level")
    parser.add_argument("--seed", type=int, default=3000)
    given = parser.parse_args()
    levels = " | ".join(f"`{level}`" for level in LEVELS)
    print(f"| Game | {levels} | Mistakes that still lose | Time: median (longest) |")
    print("|---" * (len(LEVELS) + 3) + "|")
    with ProcessPoolExecutor() as pool:
        for game in [registry.get(given.game)] if given.game else registry.current():
            print(row(game, given.matches, given.seed, pool), flush=True)


if __name__ == "__main__":
    main()
