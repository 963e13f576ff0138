import pytest

from games.solarcards.bots.star_distance import summons_to_star
from tests.games.solarcards.positions import table_of


@pytest.mark.parametrize(
    ("cards", "summons"),
    [
        ("", 10),
        ("io", 9),
        ("ceres", 8),
        ("mars venus io titan", 3),
        ("mars venus io titan rhea", 2),
        ("mars ceres>eris", 3),
        ("mars venus>earth jupiter", 1),
        ("sun", 0),
    ],
)
def test_how_far_a_table_is_from_a_star(cards, summons):
    assert summons_to_star(table_of(cards)) == summons
