from games.engine.chance import Chance, seed_from
from games.solarcards import easy, rules
from tests.games.solarcards.positions import play, position


def moves(state):
    asked = (rules.view(state, 0), rules.legal_actions(state, 0), ())
    return {easy.choose(*asked, Chance(seed_from(str(run)))).key for run in range(20)}


def test_it_never_misses_its_star():
    assert moves(position("sun io | mars venus earth")) == {"summon:sun:earth+mars+venus"}


def test_it_sometimes_overlooks_an_anomaly():
    assert moves(position("accretion mars io")) == {"anomaly:accretion:mars", "summon:io"}


def test_it_leaves_a_planet_in_danger_undefended():
    assert moves(play(position("io | mars", "sun | jupiter"), "summon:io")) == {"end-turn"}
