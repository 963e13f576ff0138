"""A seeded search for few rounds at larger tables in which every two players meet.

Everyone plays in every round, and nobody sits at the smaller tables two times more than anyone
else. Here players are numbered from 0, and a set of them is the bits of an integer, for speed.
"""

from collections.abc import Iterator
from random import Random

from cardgames.tournaments.formats.tables import table_sizes

# How many swaps the search may weigh, for each player and in all.
WORK_FOR_EACH_PLAYER = 10_000
MOST_WORK = 300_000
# What making a swap counts for, beside those weighed.
STEP_WORK = 30
# A player who has just moved stays put in that round for up to this many steps.
MOST_STEPS_STILL = 6


def fewest_rounds(players: int, table_size: int) -> int:
    """A lower bound on the rounds needed, which often cannot be reached."""
    sizes = table_sizes(players, table_size)
    return -(-players * (players - 1) // sum(size * (size - 1) for size in sizes))


def covering_rounds(players: int, table_size: int, lots: Random) -> list[list[list[int]]]:
    """Adds rounds until all have met, then drops the last for as long as swaps make up for it."""
    plan = _Plan(players, table_size, lots)
    while any(plan.unmet):
        plan.add_round()
    best = plan.copy_of_rounds()
    while len(best) > fewest_rounds(players, table_size):
        plan.drop_round()
        if not plan.repair():
            break
        best = plan.copy_of_rounds()
    return [[list(_members(table)) for table in tables] for tables in best]


def _members(players: int) -> Iterator[int]:
    while players:
        lowest = players & -players
        yield lowest.bit_length() - 1
        players ^= lowest


class _Plan:
    """Some rounds, and how often each two players meet in them."""

    def __init__(self, players: int, table_size: int, lots: Random) -> None:
        self._players = range(players)
        self._sizes = table_sizes(players, table_size)
        self._lots = lots
        self._work_left = min(MOST_WORK, WORK_FOR_EACH_PLAYER * players)
        self._rounds: list[list[int]] = []
        """For each round, each player's table."""
        self._times_at_smaller = [0] * players
        self._meetings = [[0] * players for _ in self._players]
        self._met_once = [0] * players
        self.unmet = [(1 << players) - 1 - (1 << player) for player in self._players]

    def copy_of_rounds(self) -> list[list[int]]:
        return [list(dict.fromkeys(tables)) for tables in self._rounds]

    def add_round(self) -> None:
        """Fills one table after another, each seat with whoever is new to most of those there."""
        drawn = self._lots.sample(self._players, len(self._players))
        drawn.sort(key=self._times_at_smaller.__getitem__)
        smaller_seats = sum(size for size in self._sizes if size < self._sizes[0])
        tables = [0] * len(drawn)
        for waiting, size in (
            (drawn[:smaller_seats], self._sizes[-1]),
            (drawn[smaller_seats:], self._sizes[0]),
        ):
            waiting.sort(key=lambda player: -self.unmet[player].bit_count())
            while waiting:
                table = self._take_table(waiting, size)
                self._count_table(table, 1)
                for player in _members(table):
                    tables[player] = table
        self._rounds.append(tables)

    def drop_round(self) -> None:
        """Drops the last round, and shares out the smaller tables again."""
        for table in dict.fromkeys(self._rounds.pop()):
            self._count_table(table, -1)
        times = self._times_at_smaller
        while max(times) - min(times) > 1:
            most, least = times.index(max(times)), times.index(min(times))
            tables = next(
                tables
                for tables in reversed(self._rounds)
                if tables[most].bit_count() < tables[least].bit_count()
            )
            self._swap(tables, most, least)

    def repair(self) -> bool:
        """A tabu search: brings two who have not met together, by the swap that parts the fewest.

        Returns whether everyone had met before the work ran out.
        """
        still_until = [[0] * len(self._players) for _ in self._rounds]
        step = 0
        while lacking := [player for player in self._players if self.unmet[player]]:
            if self._work_left <= 0:
                return False
            step += 1
            a = self._lots.choice(lacking)
            b = self._lots.choice(list(_members(self.unmet[a])))
            self._work_left -= 2 * len(self._rounds) * (self._sizes[0] - 1) + STEP_WORK
            swaps = [*self._swaps(a, b, still_until, step), *self._swaps(b, a, still_until, step)]
            if swaps:
                least = min(swaps)[0]
                _, number, mover, other = self._lots.choice([s for s in swaps if s[0] == least])
                self._swap(self._rounds[number], mover, other)
                until = step + self._lots.randint(2, MOST_STEPS_STILL)
                still_until[number][mover] = still_until[number][other] = until
        return True

    def _swaps(
        self, mover: int, host: int, still_until: list[list[int]], step: int
    ) -> Iterator[tuple[int, int, int, int]]:
        """Each way to seat `mover` with `host`, as (change in unmet pairs, round, mover, other)."""
        once, unmet, times = self._met_once, self.unmet, self._times_at_smaller
        for number, (tables, still) in enumerate(zip(self._rounds, still_until, strict=True)):
            if still[mover] > step:
                continue
            home, away = tables[mover] ^ (1 << mover), tables[host]
            growth = away.bit_count() - tables[mover].bit_count()
            parted = (once[mover] & home).bit_count()
            for other in _members(away ^ (1 << host)):
                # A seat at a smaller table may pass only to someone who has had fewer.
                if still[other] <= step and (not growth or times[mover] - times[other] == growth):
                    lost = parted + (once[other] & away).bit_count()
                    won = (unmet[mover] & (away ^ (1 << other))).bit_count()
                    yield lost - won - (unmet[other] & home).bit_count(), number, mover, other

    def _take_table(self, waiting: list[int], size: int) -> int:
        table = 1 << waiting.pop(0)
        for _ in range(size - 1):
            strangers = [(self.unmet[player] & table).bit_count() for player in waiting]
            table |= 1 << waiting.pop(strangers.index(max(strangers)))
        return table

    def _swap(self, tables: list[int], a: int, b: int) -> None:
        for table, leaving, coming in (tables[a], a, b), (tables[b], b, a):
            staying = table ^ (1 << leaving)
            tables[coming] = staying | (1 << coming)
            for player in _members(staying):
                tables[player] = tables[coming]
                self._count_meeting(player, leaving, -1)
                self._count_meeting(player, coming, 1)
            if table.bit_count() < self._sizes[0]:
                self._times_at_smaller[leaving] -= 1
                self._times_at_smaller[coming] += 1

    def _count_table(self, table: int, change: int) -> None:
        players = list(_members(table))
        for index, player in enumerate(players):
            self._times_at_smaller[player] += change * (len(players) < self._sizes[0])
            for other in players[:index]:
                self._count_meeting(player, other, change)

    def _count_meeting(self, a: int, b: int, change: int) -> None:
        before = self._meetings[a][b]
        after = self._meetings[a][b] = self._meetings[b][a] = before + change
        for count, sets in (0, self.unmet), (1, self._met_once):
            if count in (before, after):
                sets[a] ^= 1 << b
                sets[b] ^= 1 << a
