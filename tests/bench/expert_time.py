"""Times `expert` on each sort of decision: `python -m tests.bench.expert_time`.

The positions come from matches between `normal` bots. Times are processor time.
"""

import time
from argparse import ArgumentParser
from collections import defaultdict
from statistics import median

from games import registry
from games.engine import bots, records, referee, simulation
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to

SEED, MATCHES = 2000, 8
SORTS = ("A choice", "A forced move", "The last move", "A cancel in hand", "A forced pass")


def sort_of(sight, is_last):
    is_forced = len(sight.actions) == 1
    if sight.decision.kind == "reaction":
        return "A forced pass" if is_forced else "A cancel in hand"
    return "The last move" if is_last else "A forced move" if is_forced else "A choice"


def decisions(game, seats):
    """The sights and known events of some matches' moves, by sort."""
    found = defaultdict(list)
    series = simulation.Series(game, (bots.NORMAL,) * seats, MATCHES, SEED)
    for record in (result.record for result in simulation.play_series(series)):
        transitions, events = records.replay(game, record.setup, record.seed, record.moves), ()
        for move, (position, new) in zip(record.moves, transitions, strict=False):
            sight, events = referee.sight(game, position, move.seat), (*events, *new)
            found[sort_of(sight, position.number + 1 == len(record.moves))].append((sight, events))
    return found


def seconds(game, sight, events):
    known, started = known_to(sight.seat, events), time.process_time()
    bots.choose(game, bots.EXPERT, sight, known, Chance(seed_from("time")))
    return time.process_time() - started


def cell(game, asked, count):
    picked = Chance(seed_from("picked")).shuffled(asked)[:count]
    times = [seconds(game, *each) for each in picked]
    return f"{median(times):.2f} ({min(times):.2f} to {max(times):.2f})" if times else ""


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[game.slug for game in registry.current()])
    parser.add_argument("--positions", type=int, default=8, help="of each sort")
    given = parser.parse_args()
    print(f"| Game | Seats | {' | '.join(SORTS)} |\n{'|---' * (len(SORTS) + 2)}|")
    for game in [registry.get(given.game)] if given.game else registry.current():
        for seats in (game.min_seats, game.max_seats):
            found = decisions(game, seats)
            cells = [cell(game, found[sort], given.positions) for sort in SORTS]
            print(f"| {game.name} | {seats} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
