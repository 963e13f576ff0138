import pytest

from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import start


@pytest.fixture
def match(mina, omar):
    """Mina is to play, holding four Wizards."""
    return start(mina, omar, state=earthquake("4 wizard, 3 elf", "4 goblin, 3 soldier"))
