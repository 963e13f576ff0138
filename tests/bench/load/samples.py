"""What one load measured, and the figures that come of it."""

import math
from typing import NamedTuple


class Figures(NamedTuple):
    moves: int
    moves_per_s: float
    p50_ms: float
    p95_ms: float
    server_cpu_ms_per_move: float


class Sample(NamedTuple):
    latencies_ms: list[float]
    seconds: float
    cpu_seconds: float

    def __add__(self, other):
        return Sample(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))

    @property
    def moves(self):
        return len(self.latencies_ms)

    @property
    def figures(self):
        ordered, moves = sorted(self.latencies_ms), self.moves
        p50, p95 = (ordered[math.ceil(moves * share) - 1] for share in (0.5, 0.95))
        return Figures(moves, moves / self.seconds, p50, p95, 1000 * self.cpu_seconds / moves)


NOTHING = Sample([], 0.0, 0.0)
