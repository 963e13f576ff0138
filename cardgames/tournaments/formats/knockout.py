"""A knock-out: its seeded bracket, who goes on from each table, and how far each player got."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from cardgames.tournaments.formats.results import Field, Seating, TableResult
from cardgames.tournaments.formats.rows import Progress
from cardgames.tournaments.formats.tables import table_count
from cardgames.tournaments.formats.turns import TurnHistory


@dataclass(frozen=True)
class Slot:
    """A seat in the bracket."""

    feeder: int | None
    """The number of the table, in the round before, whose winner takes it. None in round 1."""
    player: int | None
    """Who earned it, even if they have withdrawn since. None until that is known, or if nobody."""
    is_vacant: bool
    """Nobody plays from it: its player withdrew before the round, or the feeder had no winner."""


@dataclass(frozen=True)
class BracketTable:
    """A table of the bracket. Its round and number never change, whoever withdraws."""

    round: int
    number: int
    slots: tuple[Slot, ...]
    """In the order for drawing, which is not the turn order. A bye has only one."""
    result: TableResult | None
    """None until its round is made, and for a table at which nobody was seated."""

    @property
    def is_bye(self) -> bool:
        return len(self.slots) == 1

    @property
    def winner(self) -> int | None:
        """Who goes on. Of those who share first place, it is the best seed."""
        return min(self.result.winners, default=None) if self.result else None

    @property
    def is_settled(self) -> bool:
        """Whether it is known who goes on, or that nobody does."""
        if self.result:
            return self.result.places is not None
        return all(slot.is_vacant for slot in self.slots)


def round_count(players: int, table_size: int) -> int:
    rounds = 1
    while table_size**rounds < players:
        rounds += 1
    return rounds


def bracket(field: Field) -> tuple[tuple[BracketTable, ...], ...]:
    """Every round's tables, future ones too. The tables that feed one table are neighbours."""
    results = {(table.round, table.number): table for table in field.results}
    rounds_made = field.rounds_made
    rounds: list[tuple[BracketTable, ...]] = []
    for round_number, layout in enumerate(_layout(field.size, field.table_size), 1):
        tables = []
        for number, sources in enumerate(layout, 1):
            result = results.get((round_number, number))
            seated = result.players if result else ()
            playing = frozenset(seated) if round_number <= rounds_made else field.active
            slots = tuple(
                _slot_fed_by(rounds[-1][source - 1], playing)
                if rounds
                else Slot(None, source, is_vacant=source not in playing)
                for source in sources
            )
            tables.append(BracketTable(round_number, number, slots, result))
        rounds.append(tuple(tables))
    return tuple(rounds)


def next_round(field: Field, number: int) -> tuple[TableResult, ...]:
    """The tables of a round, less those that have nobody left. After the final there are none."""
    rounds = bracket(field)
    if number > len(rounds):
        return ()
    history, lots = TurnHistory(field.results), Random(f"{field.seed} {number}")
    return tuple(
        TableResult(number, table.number, history.seat(players, lots), None, table.is_bye)
        for table in rounds[number - 1]
        if (players := [s.player for s in table.slots if s.player and not s.is_vacant])
    )


def progress(field: Field) -> dict[int, Progress]:
    """How far each player has got."""
    reached = {}
    for tables in bracket(field):
        for table in tables:
            for slot in table.slots:
                if slot.player:
                    reached[slot.player] = _progress_at(table, slot.player, slot.is_vacant)
    return reached


def _progress_at(table: BracketTable, player: int, is_vacant: bool) -> Progress:
    if player == table.winner:
        return Progress(table.round + 1, is_still_in=True, last_place=None)
    place = table.result.place_of(player) if table.result else None
    return Progress(table.round, not (is_vacant or table.is_settled), place)


def _slot_fed_by(feeder: BracketTable, playing: frozenset[int]) -> Slot:
    return Slot(feeder.number, feeder.winner, feeder.is_settled and feeder.winner not in playing)


def _layout(players: int, table_size: int) -> list[list[Seating]]:
    """Each round's tables in order: the seeds at them in round 1, and after that their feeders."""
    first, *later = _seeded_rounds(players, table_size)
    layout: list[list[Seating]] = []
    # From the final down, a table is named by its best seed, and its feeders by theirs.
    order = [1]
    for seeded in reversed(later):
        tables = [seeded[best - 1] for best in order]
        order = [seed for table in tables for seed in table]
        layout.append([tuple(order.index(seed) + 1 for seed in table) for table in tables])
    layout.append([first[best - 1] for best in order])
    return layout[::-1]


def _seeded_rounds(players: int, table_size: int) -> Iterator[list[Seating]]:
    """Each round's tables as they would be if the best seed always won."""
    for rounds_after in reversed(range(round_count(players, table_size))):
        # Pairs get all their byes over in round 1. Larger tables shrink instead.
        count = 2**rounds_after if table_size == 2 else table_count(players, table_size)
        yield _snake(players, count)
        players = count


def _snake(players: int, count: int) -> list[Seating]:
    """Deals the seeds to and fro along the tables. A short last row skips the top seeds'."""
    tables: list[list[int]] = [[] for _ in range(count)]
    for row, first in enumerate(range(1, players + 1, count)):
        seeds = range(first, min(first + count, players + 1))
        for table, seed in zip(tables[-len(seeds) :], seeds[:: -1 if row % 2 else 1], strict=True):
            table.append(seed)
    return [tuple(table) for table in tables]
