"""Estimates each seat's chance of winning, by a linear model over features of the state."""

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
    """The weights, by number of seats. A number that is missing uses the nearest."""

    def chances(self, state: StateT, seats: int) -> list[float]:
        """Each seat's chance of winning: the softmax of the seats' strengths."""
        weight = self.weights[min(self.weights, key=lambda fitted: abs(fitted - seats))].get
        strengths = [
            sum([weight(name, 0.0) * amount for name, amount in self.features(state, seat).items()])
            for seat in range(seats)
        ]
        return softmax(strengths)


def softmax(strengths: list[float]) -> list[float]:
    greatest = max(strengths)
    odds = [math.exp(strength - greatest) for strength in strengths]
    total = sum(odds)
    return [each / total for each in odds]


def load_weights(package: str) -> dict[int, Features]:
    """Reads the weights that `python -m tests.bench.fit` wrote into a game's `bots` package."""
    text = files(package).joinpath(WEIGHTS_FILE).read_bytes()
    return msgspec.json.decode(text, type=dict[int, Features])
