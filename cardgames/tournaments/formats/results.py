"""The values that the formats share: tables to be played, their results, and the field."""

from dataclasses import dataclass
from enum import StrEnum

MIN_PLAYERS = 3
MAX_PLAYERS = 128

WIN_POINTS = 3
SHARED_WIN_POINTS = 1

Seating = tuple[int, ...]
"""The players at one table, in turn order. One player alone has a bye."""

Schedule = tuple[tuple[Seating, ...], ...]
"""The tables of each round of a round robin."""


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


@dataclass(frozen=True)
class TableResult:
    """One table of one round, both numbered from 1."""

    round: int
    number: int
    players: Seating
    """Those who were seated. Someone who had withdrawn before the round is not among them."""
    places: tuple[int | None, ...] | None
    """Each player's place from 1, or None for one who forfeited. It is None until decided."""
    is_bye: bool = False
    """Its one player was left over. One whose opponents all withdrew has a walkover instead."""

    def place_of(self, player: int) -> int | None:
        """Their place among those who did not forfeit. Players who are level share the better."""
        if self.places is None or player not in self.players:
            return None
        if (own := self.places[self.players.index(player)]) is None:
            return None
        return 1 + sum(place is not None and place < own for place in self.places)

    @property
    def present(self) -> Seating:
        """The players who have not forfeited, in turn order."""
        if self.places is None:
            return self.players
        seats = zip(self.players, self.places, strict=True)
        return tuple(player for player, place in seats if place is not None)

    @property
    def winners(self) -> Seating:
        """Those in first place: nobody until it is decided, or if all forfeited."""
        return tuple(player for player in self.players if self.place_of(player) == 1)


@dataclass(frozen=True)
class Field:
    """All that a format needs to know of a tournament."""

    format: Format
    table_size: int
    size: int
    """How many players have been given a seed."""
    active: frozenset[int]
    """The players who can be paired now."""
    results: tuple[TableResult, ...]
    seed: str
    """Decides whatever is left to chance, so that every server makes the same round."""
    schedule: Schedule = ()
    """A round robin's schedule, which tells whom each walkover was against."""

    @property
    def players(self) -> range:
        return range(1, self.size + 1)

    @property
    def rounds_made(self) -> int:
        return max((table.round for table in self.results), default=0)
