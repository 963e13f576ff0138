"""Estimates who will win from a state, by weighing what each seat has in its favour."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Generic

import msgspec

from games.engine.contract import StateT

Features = dict[str, float]
"""Named amounts that describe one seat's position. One that is left out is 0."""

WEIGHTS_FILE = "weights.json"


@dataclass(frozen=True)
class Evaluation(Generic[StateT]):
    """A seat's strength is the weighted sum of its features at the start of a turn."""

    features: Callable[[StateT, int], Features]
    weights: Mapping[int, Features]
    """A set for each of some numbers of seats. Other tables use the nearest."""

    def chances(self, state: StateT, seats: int) -> list[float]:
        """Each seat's chance, in proportion to e to the power of its strength."""
        weight = self.weights[min(self.weights, key=lambda fitted: abs(fitted - seats))].get
        strengths = [
            sum([weight(name, 0.0) * amount for name, amount in self.features(state, seat).items()])
            for seat in range(seats)
        ]
        return shares(strengths)


def shares(strengths: list[float]) -> list[float]:
    greatest = max(strengths)
    odds = [math.exp(strength - greatest) for strength in strengths]
    total = sum(odds)
    return [each / total for each in odds]


def weights_of(package: str) -> dict[int, Features]:
    """The weights that `python -m tests.bench.fit` wrote for a game."""
    text = files(package).joinpath(WEIGHTS_FILE).read_bytes()
    return msgspec.json.decode(text, type=dict[int, Features])
