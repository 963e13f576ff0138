"""Times and judges the seating of tournaments: `python -m tests.bench.pairing`.

It prints the tables of `docs/tournament-formats.md`, and exits with 1 if seating 128 players takes
2 s. Each time is by the wall clock, for a new process that imports the formats and does the work.
"""

import pickle
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from itertools import chain

from cardgames.tournaments.formats import round_robin, rounds
from cardgames.tournaments.formats.covering import fewest_rounds
from cardgames.tournaments.formats.results import MAX_PLAYERS
from tests.tournaments.formats.playing import (
    KNOCKOUT,
    ROUND_ROBIN,
    SWISS,
    by_lot,
    followings,
    meetings,
    new_field,
    play,
    seatings_of,
    spread,
    starts,
)

LIMIT_SECONDS = 2
SWISS_ROUNDS = 20
SEEDS = 5
TABLE_SIZES = range(2, 9)
WORKER = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)"


def in_new_process(work):
    """What the work gives, and the seconds that it took."""
    started = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", WORKER], input=pickle.dumps(work))
    return pickle.loads(output), time.perf_counter() - started


def slowest(format, table_size):
    if format == ROUND_ROBIN:
        return in_new_process(partial(round_robin.schedule, MAX_PLAYERS, table_size, 2, "seed"))[1]
    field, decide, times = new_field(format, MAX_PLAYERS, table_size), by_lot(1, ties=0.1), []
    count = SWISS_ROUNDS if format == SWISS else rounds.round_count(format, field.size, table_size)
    for number in range(1, count + 1):
        tables, seconds = in_new_process(partial(rounds.next_round, field, number))
        decided = tuple(replace(table, places=decide(table)) for table in tables)
        field = replace(field, results=field.results + decided)
        times.append(seconds)
    return max(times)


def repeated(counts):
    return 1 - len(counts) / counts.total()


def fairness(runs, size):
    """The mean shares of repeated meetings and neighbours, and the widest spread of starts."""
    met = sum(repeated(meetings(seatings)) for seatings in runs) / len(runs)
    followed = sum(repeated(followings(seatings)) for seatings in runs) / len(runs)
    widest = max(spread(starts(seatings), range(1, size + 1)) for seatings in runs)
    return f"{met:.0%}", f"{followed:.0%}", widest


def swiss_row(size, table_size):
    count = rounds.round_count(SWISS, size, table_size)
    fields = (
        play(new_field(SWISS, size, table_size, seed=str(seed)), count, by_lot(seed, ties=0.1))
        for seed in range(SEEDS)
    )
    return size, table_size, count, *fairness([seatings_of(field) for field in fields], size)


def round_robin_row(size, table_size):
    schedules = [round_robin.schedule(size, table_size, 1, str(seed)) for seed in range(SEEDS)]
    lengths = sorted({min(map(len, schedules)), max(map(len, schedules))})
    estimate = rounds.round_count(ROUND_ROBIN, size, table_size)
    counts = " to ".join(map(str, lengths)), fewest_rounds(size, table_size), estimate
    return size, table_size, *counts, *fairness([list(chain(*each)) for each in schedules], size)


def print_table(headings, rows):
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |")


def main():
    formats = {"Swiss": SWISS, "Round robin": ROUND_ROBIN, "Knock-out": KNOCKOUT}
    times = {name: [slowest(each, size) for size in TABLE_SIZES] for name, each in formats.items()}
    print_table(
        ["Seats at a table", *map(str, TABLE_SIZES)],
        ([name, *(f"{seconds:.2f}" for seconds in row)] for name, row in times.items()),
    )
    judged = ["Repeated meetings", "Repeated neighbours", "Spread of starts"]
    swiss = [(8, 2), (13, 2), (128, 2), (12, 3), (12, 4), (32, 4), (128, 4), (24, 8), (128, 8)]
    print_table(["Players", "Seats", "Rounds", *judged], (swiss_row(*case) for case in swiss))
    leagues = [(9, 3), (12, 3), (128, 3), (7, 4), (12, 4), (16, 4), (128, 4), (20, 5), (128, 8)]
    print_table(
        ["Players", "Seats", "Rounds", "Lower bound", "Estimate", *judged],
        (round_robin_row(*case) for case in leagues),
    )
    return int(max(chain(*times.values())) >= LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
