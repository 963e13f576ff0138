"""Sums a match's judgements up for each seat: its accuracy, its mistakes and its luck."""

import math
from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.engine.records import Record
from games.engine.review.judge import Judgement
from games.engine.search import share_of_win

LOSS_SCALE = 0.08
"""The mean loss, in an even position, at which accuracy falls to 37."""
LEAST_STAKE = 0.05


class SeatReview(Struct, frozen=True):
    seat: int
    judgements: tuple[Judgement, ...]
    """In the order of the moves."""

    @property
    def mistakes(self) -> list[Judgement]:
        """The moves with a grade, the costliest first."""
        return sorted((each for each in self.judgements if each.grade), key=lambda each: -each.loss)

    @property
    def loss(self) -> float:
        """All the chance of winning that its moves gave away."""
        return sum(each.loss for each in self.judgements)

    @property
    def accuracy(self) -> float:
        """From 0 to 100. Moves in a match that was as good as won or lost count for little."""
        stakes = sum(map(_stake, self.judgements))
        return 100 * math.exp(-self.loss / stakes / LOSS_SCALE) if stakes else 100.0


class Causes(Struct, frozen=True):
    """What took a seat from an even chance to its result. The four parts add up to the result."""

    even_chance: float
    own_moves: float
    """Never above 0."""
    others_moves: float
    """Its share of what the other seats gave away. Never below 0."""
    luck: float


def by_seat(judgements: Iterable[Judgement], seats: int) -> list[SeatReview]:
    ordered = sorted(judgements, key=lambda each: each.move)
    return [
        SeatReview(seat, tuple(each for each in ordered if each.seat == seat))
        for seat in range(seats)
    ]


def final_chance(record: Record, own: SeatReview) -> float:
    """The seat's share of the win or, if the match was cut short, its last chance of winning."""
    if record.ended == "played" and record.places:
        return share_of_win(record.places, own.seat)
    return own.judgements[-1].chance if own.judgements else 1 / record.setup.seats


def causes(record: Record, own: SeatReview, others: Sequence[SeatReview]) -> Causes:
    """Splits a result into play and luck. The slips of seats left out of `others` count as luck."""
    seats = record.setup.seats
    gifts = sum(other.loss for other in others) / (seats - 1)
    luck = final_chance(record, own) - 1 / seats + own.loss - gifts
    return Causes(1 / seats, -own.loss, gifts, luck)


def _stake(judgement: Judgement) -> float:
    """How much a move could matter: 1 at an even chance, and nearly 0 at either end."""
    chance = judgement.chance + judgement.loss / 2
    return max(LEAST_STAKE, 4 * chance * (1 - chance))
