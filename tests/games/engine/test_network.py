import math

import pytest

from games.engine.network import BIAS, WEIGHT_SCALE, Network, Weights

INPUTS = {BIAS: [0.5, -1, 0], "lead": [1, 2, -3], "cards": [-0.25, 0, 1]}
NETWORK = Network(
    Weights(
        {name: [int(weight * WEIGHT_SCALE) for weight in row] for name, row in INPUTS.items()},
        outputs=[1, 0.5, -0.25],
    )
)


def log_odds(features):
    chance = NETWORK.chance(features)
    return math.log(chance / (1 - chance))


@pytest.mark.parametrize(("lead", "cards"), [(0, 0), (1.5, 2), (-2, 1), (0.25, 7)])
def test_packed_weights_give_what_one_unit_at_a_time_would(lead, cards):
    first, second, third = 0.5 + lead - cards / 4, 2 * lead - 1, cards - 3 * lead
    expected = first + max(0, second) / 2 - max(0, third) / 4
    assert log_odds({"lead": lead, "cards": cards}) == pytest.approx(expected)


def test_a_feature_that_was_never_trained_counts_for_nothing():
    assert log_odds({"lead": 1, "new": 9}) == log_odds({"lead": 1})
