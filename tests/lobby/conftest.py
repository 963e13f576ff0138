import pytest

from cardgames.lobby.tables import lifecycle
from games import registry


@pytest.fixture
def game():
    return registry.get("earthquake")


@pytest.fixture
def table(mina, game):
    """Mina's, by link, with two seats."""
    return lifecycle.open_table(mina, game, most_seats=2)


@pytest.fixture
def big_table(mina, game):
    return lifecycle.open_table(mina, game, most_seats=5)
