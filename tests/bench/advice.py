"""Times `hard`, and checks its chances against results: `python -m tests.bench.advice`.

It takes one position from each of many matches between `normal` bots. Times are processor time.
"""

import time
from statistics import mean, median

from games import registry
from games.engine import bots, referee, simulation
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from games.engine.search import share_of_win

SEED, MATCHES, TIMED = 2000, 150, 15
BANDS = [(0.5, 0.65), (0.65, 0.8), (0.8, 1.01)]


def positions(game, seats, matches):
    """From each match: a sight outside any reaction, its known events, and the seat's result."""
    for result in simulation.play_series(
        simulation.Series(game, ("normal",) * seats, matches, SEED)
    ):
        record, found = result.record, []
        position, events = referee.deal(game, record.setup, record.seed)
        for move in record.moves:
            if referee.decision(game, position).kind != "reaction":
                found.append((position, move.seat, events))
            position, new = referee.play(game, position, record.seed, move.seat, move.action)
            events += new
        position, seat, events = Chance(seed_from(record.seed)).choice(found)
        won = share_of_win(record.places, seat)
        yield referee.sight(game, position, seat), known_to(seat, events), won


def timed(function, *arguments):
    started = time.process_time()
    return function(*arguments, Chance(seed_from("advice"))), time.process_time() - started


def report_times(game, seats):
    asked = [(sight, events) for sight, events, _ in positions(game, seats, TIMED)]
    times = [timed(bots.choose, game, bots.HARD, *each)[1] for each in asked]
    print(f"{game.name}, {seats} seats: a move takes {spread(times)}")


def report_advice(game):
    """With two seats, a chance of 30% for one is a chance of 70% for the other."""
    favourites, times = [], []
    for sight, events, won in positions(game, 2, MATCHES):
        advice, seconds = timed(bots.advise, game, sight, events)
        said = advice.chance_of_winning
        favourites.append((said, won) if said >= 0.5 else (1 - said, 1 - won))
        times.append(seconds)
    print(f"{game.name}, 2 seats: advice takes {spread(times)}")
    for low, high in BANDS:
        if band := [each for each in favourites if low <= each[0] < high]:
            said, won = map(mean, zip(*band, strict=True))
            print(f"  {len(band)} favourites were given {said:.0%} and won {won:.0%}")


def spread(times):
    return f"{median(times):.3f} s ({min(times):.3f} to {max(times):.3f})"


if __name__ == "__main__":
    for each in registry.current():
        report_times(each, each.min_seats)
        report_times(each, each.max_seats)
        report_advice(each)
