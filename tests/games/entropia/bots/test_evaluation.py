import pytest
from msgspec.structs import replace

from games.entropia.bots.evaluation import win_chances
from tests.games.entropia.positions import position


def test_a_round_that_is_as_good_as_won_counts_as_one_of_the_two_that_are_needed():
    state = replace(position("dust", "dust", boards={0: "3 lava"}), rounds_to_win=2)

    def chance_after_a_round_to(seat):
        return win_chances(state.with_player(seat, replace(state.players[seat], rounds_won=1)))[0]

    assert win_chances(state)[0] == pytest.approx(0.75, abs=0.01)
    assert chance_after_a_round_to(0) == pytest.approx(1, abs=0.01)
    assert chance_after_a_round_to(1) == pytest.approx(0.5, abs=0.01)
