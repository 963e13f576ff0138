"""The turn order at each table: who starts, and who sits after whom."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from random import Random

from cardgames.tournaments.formats.results import Seating, TableResult

# One start, in units that every table size from 2 to 8 divides.
ONE_START = 840


class TurnHistory:
    """Who has started and who has sat after whom, so that the next tables can even that out."""

    def __init__(self, results: Iterable[TableResult] = ()) -> None:
        self.starts_owed: Counter[int] = Counter()
        self._followed: Counter[tuple[int, int]] = Counter()
        for table in results:
            if len(table.present) > 1:
                self.record(table.present)

    def record(self, seating: Seating) -> None:
        for seat, player in enumerate(seating):
            self.starts_owed[player] += ONE_START // len(seating)
            self._followed[seating[seat - 1], player] += 1
        self.starts_owed[seating[0]] -= ONE_START

    def seat(self, players: Iterable[int], lots: Random) -> Seating:
        """Puts a table in turn order. Whoever is furthest below their share of starts begins."""
        drawn = sorted(players)
        lots.shuffle(drawn)
        ring = drawn[:2]
        for player in drawn[2:]:
            self._insert(player, ring)
        # Those placed first had the least to choose from, so each may move once.
        for player in drawn if len(drawn) > 3 else ():
            ring.remove(player)
            self._insert(player, ring)
        return starting_with(max(drawn, key=self.starts_owed.__getitem__), ring)

    def _insert(self, player: int, ring: list[int]) -> None:
        def added_cost(seat: int) -> int:
            before, after = ring[seat - 1], ring[seat]
            return (
                self._cost(before, player) + self._cost(player, after) - self._cost(before, after)
            )

        ring.insert(min(range(len(ring)), key=added_cost), player)

    def _cost(self, before: int, after: int) -> int:
        """Following the same player again is bad, and changing places with them is good."""
        return 3 * self._followed.get((before, after), 0) - self._followed.get((after, before), 0)


def starting_with(player: int, ring: Sequence[int]) -> Seating:
    seat = ring.index(player)
    return (*ring[seat:], *ring[:seat])


def with_even_starts(tables: Sequence[Seating]) -> list[Seating]:
    """Turns tables until no start can pass from one player to another who has two fewer.

    Turning a table changes who starts, and not who sits after whom.
    """
    turned = list(tables)
    started: dict[int, list[int]] = {player: [] for table in tables for player in table}
    for index, table in enumerate(tables):
        started[table[0]].append(index)
    while chain := _chain_to_pass_a_start(turned, started):
        for index, player in chain:
            started[turned[index][0]].remove(index)
            started[player].append(index)
            turned[index] = starting_with(player, turned[index])
    return turned


def _chain_to_pass_a_start(
    tables: Sequence[Seating], started: dict[int, list[int]]
) -> list[tuple[int, int]]:
    """Finds tables, each with its new starter, by a breadth-first search from the best off."""
    chains: dict[int, list[tuple[int, int]]] = {}
    for giver in sorted(started, key=lambda player: -len(started[player])):
        if giver in chains:
            continue
        chains[giver] = []
        queue = deque([giver])
        while queue:
            player = queue.popleft()
            if len(started[player]) <= len(started[giver]) - 2:
                return chains[player]
            for index in started[player]:
                for other in tables[index]:
                    if other not in chains:
                        chains[other] = [*chains[player], (index, other)]
                        queue.append(other)
    return []
