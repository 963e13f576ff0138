"""A seeded search for the cheapest way to split players among tables of three or more.

Here a player is an index into the costs.
"""

from collections.abc import Sequence
from random import Random

from cardgames.tournaments.formats.tables import split

STEPS_FOR_EACH_PLAYER = 30
# A player who has just moved stays put for up to this many steps, so no swap is undone at once.
MOST_STEPS_STILL = 4


def cheapest_tables(
    sizes: Sequence[int],
    pair_costs: Sequence[Sequence[int]],
    larger_costs: Sequence[int],
    lots: Random,
) -> list[list[int]]:
    """Makes the sum of `pair_costs` within the tables as low as a fixed amount of work can.

    `sizes` has the larger tables first. Their seats always go to those with the lowest
    `larger_costs`. The search starts with the players in their own order, as far as that allows.
    """
    players = range(len(pair_costs))
    by_claim = sorted(players, key=larger_costs.__getitem__)
    larger_seats = sum(size for size in sizes if size == sizes[0])
    best = split([*sorted(by_claim[:larger_seats]), *sorted(by_claim[larger_seats:])], sizes)
    if len(sizes) < 2:
        return best
    search = _Search(best, pair_costs, larger_costs)
    lowest = search.cost
    for step in range(STEPS_FOR_EACH_PLAYER * len(players)):
        if lowest == 0:
            break
        search.move(lots.choice(players), step, lots)
        if search.cost < lowest:
            lowest = search.cost
            best = split(sorted(players, key=search.table_of.__getitem__), sizes)
    return best


class _Search:
    """One way to seat everyone, with what each player would cost at each table."""

    def __init__(
        self, tables: list[list[int]], pair_costs: Sequence[Sequence[int]], claims: Sequence[int]
    ) -> None:
        self._pair_costs = pair_costs
        self._claims = claims
        self._sizes = [len(table) for table in tables]
        self._still_until = [0] * len(claims)
        seats = {player: number for number, table in enumerate(tables) for player in table}
        self.table_of = [seats[player] for player in range(len(claims))]
        self._cost_at = [
            [sum(costs[other] for other in table) for costs in pair_costs] for table in tables
        ]
        self.cost = sum(self._cost_at[table][player] for player, table in seats.items()) // 2

    def move(self, player: int, step: int, lots: Random) -> None:
        """Makes the player's best swap, unless it costs more than a random share of their cost."""
        home, costs, cost_at = self.table_of[player], self._pair_costs[player], self._cost_at
        at_home, size, claim = cost_at[home], self._sizes[home], self._claims[player]
        changes = {
            other: cost_at[away][player] + at_home[other] - cost_at[away][other] - 2 * costs[other]
            for other, away in enumerate(self.table_of)
            if away != home
            and self._still_until[other] <= step
            and (self._sizes[away] == size or self._claims[other] == claim)
        }
        if not changes:
            return
        least = min(changes.values())
        if least - at_home[player] <= at_home[player] * lots.random() ** 3:
            other = lots.choice([other for other, change in changes.items() if change == least])
            self._swap(player, other)
            self.cost += least - at_home[player]
            self._still_until[player] = self._still_until[other] = step + lots.randint(
                1, MOST_STEPS_STILL
            )

    def _swap(self, a: int, b: int) -> None:
        for leaving, coming in (a, b), (b, a):
            table = self.table_of[leaving]
            columns = self._cost_at[table], self._pair_costs[leaving], self._pair_costs[coming]
            self._cost_at[table] = [now - out + new for now, out, new in zip(*columns, strict=True)]
        self.table_of[a], self.table_of[b] = self.table_of[b], self.table_of[a]
