"""A small neural network that gives one seat's chance of winning, for `expert` and reviews."""

import math
import struct
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from games.engine.evaluation import Features

BIAS = "bias"
"""The input that is always 1."""
WEIGHT_SCALE = 2**10
AMOUNT_SCALE = 2**11
_UNIT_BITS = 32
_ZERO = 2 ** (_UNIT_BITS - 1)
"""Added to each unit's sum, so that a negative one borrows nothing from the next."""


class Weights(Struct, frozen=True):
    """One hidden layer. Its first unit is linear, and the others are rectified (ReLU)."""

    inputs: dict[str, list[int]]
    """Each feature's weight in each unit, times `WEIGHT_SCALE`."""
    outputs: list[float]
    """Each unit's weight in the log-odds of winning."""


class Network:
    """Packs a feature's weights into one long integer, so one product serves every unit."""

    def __init__(self, weights: Weights) -> None:
        units = len(weights.outputs)
        self._rows = {name: _pack(row) for name, row in weights.inputs.items()}
        self._start = _pack([_ZERO] * units) + self._rows[BIAS] * AMOUNT_SCALE
        self._layout = struct.Struct(f"<{units}I")
        self._linear, *self._rectified = (
            weight / WEIGHT_SCALE / AMOUNT_SCALE for weight in weights.outputs
        )

    def chance(self, features: Features) -> float:
        """From 0 to 1. A feature that it was not trained on counts for nothing."""
        row = self._rows.get
        products = [row(name, 0) * int(x * AMOUNT_SCALE) for name, x in features.items() if x]
        packed = sum(products, self._start).to_bytes(self._layout.size, "little")
        first, *others = self._layout.unpack(packed)
        units = zip(self._rectified, others, strict=True)
        rectified = sum([weight * (unit - _ZERO) for weight, unit in units if unit > _ZERO])
        return logistic(self._linear * (first - _ZERO) + rectified)


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def file_name(seats: int) -> str:
    return "network_two_seats.json" if seats == 2 else "network_more_seats.json"


@cache
def network_for(package: str, seats: int) -> Network:
    """Reads what `python -m tests.bench.train` wrote into a game's `bots` package."""
    text = files(package).joinpath(file_name(seats)).read_bytes()
    return Network(msgspec.json.decode(text, type=Weights))


def _pack(numbers: list[int]) -> int:
    return sum(number << (_UNIT_BITS * place) for place, number in enumerate(numbers))
