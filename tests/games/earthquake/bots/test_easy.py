from functools import partial

from games.earthquake import GAME
from tests.games.earthquake.positions import position
from tests.games.suite.trials import easy_moves

moves = partial(easy_moves, GAME)


def test_it_races_where_normal_would_wait_or_warp():
    assert moves(position("5 elf, goblin, time-warp", scores=(5, 20))) == {"set:elf:5:0"}


def test_it_sometimes_forgets_the_cards_on_the_table():
    state = position("3 soldier, 2 wizard", sets={1: "4 wizard"})
    assert moves(state) == {"set:wizard:2:0", "set:soldier:3:0"}
