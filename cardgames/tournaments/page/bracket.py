"""A knock-out's bracket as a tree to draw. Of a large one it picks the reader's part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardgames.tournaments.formats import knockout
from cardgames.tournaments.formats.knockout import BracketTable, Slot
from cardgames.tournaments.models import Entry, Pairing, Tournament
from cardgames.tournaments.page.scoreboard import Scoreboard

MAX_SEATS_IN_A_COLUMN = 16

Rounds = Sequence[Sequence[BracketTable]]
MatchIds = Mapping[tuple[int, int], str | None]
"""By the numbers of the round and the table."""


@dataclass(frozen=True)
class BracketSeat:
    entry: Entry | None
    is_winner: bool
    is_out: bool


@dataclass(frozen=True)
class Branch:
    """A table, and those whose winners come to it."""

    table: BracketTable
    seats: list[BracketSeat]
    feeders: list["Branch"]
    match_id: str | None

    @property
    def height(self) -> int:
        """How many seats its first column has."""
        return sum(each.height for each in self.feeders) or len(self.seats)


@dataclass(frozen=True)
class Bracket:
    root: Branch
    rounds: range
    final: int

    @property
    def is_small(self) -> bool:
        return self.root.height <= MAX_SEATS_IN_A_COLUMN // 2

    @property
    def has_final(self) -> bool:
        return self.final in self.rounds

    @property
    def is_whole(self) -> bool:
        return len(self.rounds) == self.final


def match_ids_of(tournament: Tournament) -> MatchIds:
    pairings = Pairing.objects.filter(round__tournament=tournament)
    rows = pairings.values_list("round__number", "number", "match")
    return {(round_number, number): match_id for round_number, number, match_id in rows}


def whole_bracket(board: Scoreboard, match_ids: MatchIds) -> Bracket:
    rounds = knockout.bracket(board.field)
    return _drawn(board, match_ids, rounds, rounds[-1][0], first=1)


def part_of_bracket(board: Scoreboard, match_ids: MatchIds, seed: int | None) -> Bracket:
    """As much as fits around this player's table in the current round, or else the first one."""
    rounds = knockout.bracket(board.field)
    current = min(max(board.field.rounds_made, 1), len(rounds))
    fitting = (n for n, tables in enumerate(rounds, 1) if _seats(tables) <= MAX_SEATS_IN_A_COLUMN)
    first = min(current, next(fitting, current))
    own = (t for t in rounds[current - 1] if seed and any(s.player == seed for s in t.slots))
    drawn = _drawn(board, match_ids, rounds, next(own, rounds[current - 1][0]), first)
    for later in rounds[current:]:
        fed = next(t for t in later if any(s.feeder == drawn.root.table.number for s in t.slots))
        wider = _drawn(board, match_ids, rounds, fed, first)
        if wider.root.height > MAX_SEATS_IN_A_COLUMN:
            break
        drawn = wider
    return drawn


def _seats(tables: Sequence[BracketTable]) -> int:
    return sum(len(table.slots) for table in tables)


def _drawn(
    board: Scoreboard, match_ids: MatchIds, rounds: Rounds, root: BracketTable, first: int
) -> Bracket:
    def branch(table: BracketTable) -> Branch:
        numbers = [slot.feeder for slot in table.slots if slot.feeder and table.round > first]
        feeders = [branch(rounds[table.round - 2][number - 1]) for number in numbers]
        seats = [_seat(board, table, slot) for slot in table.slots]
        return Branch(table, seats, feeders, match_ids.get((table.round, table.number)))

    return Bracket(branch(root), range(first, root.round + 1), len(rounds))


def _seat(board: Scoreboard, table: BracketTable, slot: Slot) -> BracketSeat:
    is_winner = slot.player is not None and slot.player == table.winner
    entry = board.entries[slot.player] if slot.player else None
    return BracketSeat(
        entry, is_winner, is_out=slot.is_vacant or (table.is_settled and not is_winner)
    )
