"""A round robin's schedule, in which every two players meet in each cycle."""

from collections.abc import Collection
from itertools import islice
from random import Random

from cardgames.tournaments.formats.covering import covering_rounds, fewest_rounds
from cardgames.tournaments.formats.results import Schedule, Seating, TableResult
from cardgames.tournaments.formats.turns import TurnHistory, with_even_starts

# The search needs about this share more rounds than the lower bound, for each seat above two.
EXTRA_ROUNDS = 0.08


def schedule(players: int, table_size: int, cycles: int, seed: str) -> Schedule:
    """Every round's tables. Each cycle has the tables of the one before, in reverse turn order."""
    if players < 2:
        return ()
    if table_size == 2:
        return _repeated(_berger_rounds(players), cycles)
    rounds = _repeated(_larger_table_rounds(players, table_size, Random(seed)), cycles)
    turned = iter(with_even_starts([table for tables in rounds for table in tables]))
    return tuple(tuple(islice(turned, len(tables))) for tables in rounds)


def round_of(schedule: Schedule, number: int, active: Collection[int]) -> tuple[TableResult, ...]:
    """A round's tables without the withdrawn. One with nobody left is dropped, with its number."""
    return tuple(
        TableResult(number, index, players, None, is_bye=len(table) == 1)
        for index, table in enumerate(schedule[number - 1], 1)
        if (players := tuple(player for player in table if player in active))
    )


def rounds_in_a_cycle(players: int, table_size: int) -> int:
    """Exact for pairs and for one table, and otherwise an estimate of what the search will find."""
    if table_size == 2:
        return players - 1 + players % 2
    if players <= table_size:
        return 1
    return round(fewest_rounds(players, table_size) * (1 + EXTRA_ROUNDS * (table_size - 2)))


def _repeated(cycle: Schedule, cycles: int) -> Schedule:
    return tuple(
        tuple(table[::-1] if lap % 2 else table for table in tables)
        for lap in range(cycles)
        for tables in cycle
    )


def _berger_rounds(players: int) -> Schedule:
    """The last player stays put while the rest go round. With odd numbers, that one is the bye."""
    circle = rounds_in_a_cycle(players, 2)
    half = (circle + 1) // 2
    rounds = []
    for index in range(circle):
        top = index * half % circle
        tables: list[Seating] = [
            ((top + step) % circle + 1, (top - step) % circle + 1) for step in range(1, half)
        ]
        if players % 2:
            tables.append((top + 1,))
        else:
            tables.insert(0, (players, top + 1) if index % 2 else (top + 1, players))
        rounds.append(tuple(tables))
    return tuple(rounds)


def _larger_table_rounds(players: int, table_size: int, lots: Random) -> Schedule:
    # The search's numbers go to the seeds by lot, so that it favours none of them.
    seeds = lots.sample(range(1, players + 1), players)
    history = TurnHistory()
    rounds = []
    for tables in covering_rounds(players, table_size, lots):
        seatings = tuple(history.seat((seeds[each] for each in table), lots) for table in tables)
        for seating in seatings:
            history.record(seating)
        rounds.append(seatings)
    return tuple(rounds)
