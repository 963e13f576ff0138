from functools import partial

from games.entropia import GAME
from tests.games.entropia.positions import position
from tests.games.suite.trials import easy_moves

moves = partial(easy_moves, GAME)


def test_it_never_misses_its_own_win():
    assert moves(position("hungry", boards={0: "3 lava"})) == {"attract:hungry-giant"}


def test_it_sometimes_builds_when_it_should_stop_the_next_player():
    state = position("storm, twin", "3 lava", boards={1: "3 dust"})
    assert moves(state) == {"annihilate:storm-world:1:dust-world", "attract:twin-giant"}
