"""A seeded search for the cheapest way to split players among tables of three or more.

Here a player is an index into the costs.
"""

from collections.abc import Sequence
from random import Random

from cardgames.tournaments.formats.tables import split

STEPS_FOR_EACH_PLAYER = 30
# A player who has just moved stays put for up to this many steps, so no swap is undone at once.
MOST_STEPS_STILL = 4
# About this many steps make any swap at all, to get away from seatings that no one swap improves.
WILD_SWAPS = 9


def cheapest_tables(
    sizes: Sequence[int],
    pair_costs: Sequence[Sequence[int]],
    claims: Sequence[int],
    lots: Random,
) -> list[list[int]]:
    """Makes the sum of `pair_costs` within the tables as low as a fixed amount of work can.

    `sizes` has the larger tables first. Seats at the smaller ones always go to those with the
    highest `claims`. The search starts from the players' own order, as far as that allows.
    """
    players = range(len(pair_costs))
    by_claim = sorted(players, key=claims.__getitem__)
    larger_seats = sum(size for size in sizes if size == sizes[0])
    best = split([*sorted(by_claim[:larger_seats]), *sorted(by_claim[larger_seats:])], sizes)
    if len(sizes) < 2:
        return best
    search = _Search(best, pair_costs, claims, lots)
    lowest = search.cost
    steps = STEPS_FOR_EACH_PLAYER * len(players)
    for step in range(steps):
        if lowest == 0:
            break
        search.move(lots.choice(players), step, is_wild=lots.randrange(steps) < WILD_SWAPS)
        if search.cost < lowest:
            lowest = search.cost
            best = split(sorted(players, key=search.table_of.__getitem__), sizes)
    return best


class _Search:
    """One way to seat everyone, with what each player would cost at each table."""

    def __init__(
        self,
        tables: list[list[int]],
        pair_costs: Sequence[Sequence[int]],
        claims: Sequence[int],
        lots: Random,
    ) -> None:
        self._lots = lots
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

    def move(self, player: int, step: int, *, is_wild: bool) -> None:
        """Makes the player's best swap, unless it costs more than a random share of their cost."""
        if not (changes := self._changes(player, step)):
            return
        least = min(changes.values())
        bearable = self._cost_at[self.table_of[player]][player] * self._lots.random() ** 3
        if is_wild or least <= bearable:
            other = self._lots.choice([o for o in changes if is_wild or changes[o] == least])
            self._swap(player, other)
            self.cost += changes[other]
            until = step + self._lots.randint(1, MOST_STEPS_STILL)
            self._still_until[player] = self._still_until[other] = until

    def _changes(self, player: int, step: int) -> dict[int, int]:
        """What it would add to the cost to swap with each of those who may."""
        home, costs, cost_at = self.table_of[player], self._pair_costs[player], self._cost_at
        at_home, size, claim = cost_at[home], self._sizes[home], self._claims[player]
        moving = [at_table[player] - at_home[player] for at_table in cost_at]
        return {
            other: moving[away] + at_home[other] - cost_at[away][other] - 2 * costs[other]
            for other, away in enumerate(self.table_of)
            if away != home
            and self._still_until[other] <= step
            and (self._sizes[away] == size or self._claims[other] == claim)
        }

    def _swap(self, a: int, b: int) -> None:
        for leaving, coming in (a, b), (b, a):
            table = self.table_of[leaving]
            columns = self._cost_at[table], self._pair_costs[leaving], self._pair_costs[coming]
            self._cost_at[table] = [now - out + new for now, out, new in zip(*columns, strict=True)]
        self.table_of[a], self.table_of[b] = self.table_of[b], self.table_of[a]
