"""How many tables a round has, and of what sizes."""

from collections.abc import Iterable, Sequence
from itertools import islice


def table_count(players: int, table_size: int) -> int:
    return -(-players // table_size)


def table_sizes(players: int, table_size: int) -> list[int]:
    """The fewest tables that seat everyone, the larger first. No two differ by more than one."""
    count = table_count(players, table_size)
    return [players // count + (table < players % count) for table in range(count)]


def split(players: Iterable[int], sizes: Sequence[int]) -> list[list[int]]:
    """Fills tables of these sizes with the players, in their order."""
    waiting = iter(players)
    return [list(islice(waiting, size)) for size in sizes]
