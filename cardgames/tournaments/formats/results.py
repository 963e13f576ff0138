"""The values that the formats share: tables to be played, their results, and the field."""

from dataclasses import dataclass
from enum import StrEnum

MIN_PLAYERS = 3
MAX_PLAYERS = 128

WIN_POINTS = 3
SHARED_WIN_POINTS = 1

Seating = tuple[int, ...]
"""The players at one table, in turn order. One player alone has a bye."""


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
