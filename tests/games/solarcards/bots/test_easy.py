from functools import partial

from games.solarcards import GAME
from tests.games.solarcards.positions import play, position
from tests.games.suite.trials import easy_moves

moves = partial(easy_moves, GAME)


def test_it_never_misses_its_star():
    assert moves(position("sun io | mars venus earth")) == {"summon:sun:earth+mars+venus"}


def test_it_sometimes_overlooks_an_anomaly():
    assert moves(position("accretion mars io")) == {"anomaly:accretion:mars", "summon:io"}


def test_it_leaves_a_planet_in_danger_undefended():
    assert moves(play(position("io | mars", "sun | jupiter"), "summon:io")) == {"end-turn"}
