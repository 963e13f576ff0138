"""A row of the standings, with all that a page needs to say why it stands where it does."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction


class Result(StrEnum):
    """What came of a round for one player."""

    UNDECIDED = "undecided"
    WIN = "win"
    SHARED_WIN = "shared_win"
    LOSS = "loss"
    FORFEIT = "forfeit"
    WALKOVER = "walkover"
    """Every opponent forfeited or had withdrawn. It scores as a win."""
    BYE = "bye"
    """They were left over in a Swiss or a knock-out. It scores as a win."""
    REST = "rest"
    """It was their turn to sit out of a round robin. It counts for nothing."""


class Criterion(StrEnum):
    """Something by which one player stands above another."""

    POINTS = "points"
    OPPONENTS_WIN_RATE = "opponents_win_rate"
    """An average, with a term for each opponent in each round: their share of possible points."""
    SONNEBORN_BERGER = "sonneborn_berger"
    """A sum, with a term for each opponent beaten (their points) or level (half of them)."""
    PLACES = "places"
    """An average, with a term for each table: the share of opponents beaten, a level one half."""
    HEAD_TO_HEAD = "head_to_head"
    """A sum, with a term for each meeting with a player who is still tied: 1, 0 or -1."""
    WINS = "wins"
    """A sum, with a term of 1 for each win."""
    ROUND_REACHED = "round_reached"
    STILL_IN = "still_in"
    LAST_PLACE = "last_place"


@dataclass(frozen=True)
class RoundResult:
    """One player's part in one round."""

    round: int
    table: int
    result: Result
    points: int
    place: int | None
    opponents: tuple[int, ...]
    """The others who were seated, in turn order."""


@dataclass(frozen=True)
class Term:
    """One part of a tie-break's sum."""

    round: int
    opponent: int | None
    """None where the term is for a whole table."""
    value: Fraction
    part: Fraction | None = None
    whole: int | None = None
    """What the value came from: points of those possible, opponents beaten of those met, or for
    Sonneborn-Berger a share (1 or a half) of the opponent's points."""
    is_floored: bool = False
    """The opponent's win rate was below the floor, so the floor is the value."""


@dataclass(frozen=True)
class TieBreak:
    """A figure that parts players with equal points. The higher is the better."""

    criterion: Criterion
    terms: tuple[Term, ...]
    is_average: bool = False

    @property
    def total(self) -> Fraction:
        return sum((term.value for term in self.terms), Fraction())

    @property
    def value(self) -> Fraction:
        return self.total / len(self.terms) if self.is_average and self.terms else self.total


@dataclass(frozen=True)
class Progress:
    """How far a player has got in a knock-out."""

    round_reached: int
    """The last round in which they earned a seat. The champion's is one more than the final's."""
    is_still_in: bool
    last_place: int | None
    """Their place at the table that put them out, unless they forfeited or withdrew."""


@dataclass(frozen=True)
class StandingsRow:
    player: int
    rank: int
    """From 1. Players who are equal on everything share one, and the next is skipped."""
    is_rank_shared: bool
    points: int
    wins: int
    """Walkovers and byes are among them."""
    shared_wins: int
    losses: int
    """Forfeits are among them."""
    rounds: tuple[RoundResult | None, ...]
    """One for each round made so far: None where they had no table."""
    tie_breaks: tuple[TieBreak, ...]
    """In the order in which they apply, which is the same in every row. A knock-out has none."""
    progress: Progress | None
    """Only in a knock-out."""
    ahead_by: Criterion | None
    """What parts this row from the next: None if they share a rank, and in the last row."""
