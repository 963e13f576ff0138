import math

import pytest

from games.engine.evaluation import Evaluation, softmax


def leads(state, seat):
    return {"lead": state[seat], "never fitted": 100.0 * seat}


def test_chances_follow_the_weights_of_the_nearest_number_of_seats():
    evaluation = Evaluation(leads, {2: {"lead": math.log(3)}, 5: {"lead": math.log(2)}})
    assert evaluation.chances((1, 0, 0), 3) == pytest.approx([0.6, 0.2, 0.2])
    assert evaluation.chances((1, 0, 0, 0), 4) == pytest.approx([0.4, 0.2, 0.2, 0.2])


def test_a_huge_strength_does_not_overflow():
    assert softmax([5000.0, 0.0]) == [1, 0]
