from games.engine.chance import Chance, seed_from
from games.solarcards import GAME
from games.solarcards.bots import normal
from games.solarcards.rules import interface
from tests.games.solarcards.positions import play, position
from tests.games.suite.trials import tally


def choice(state):
    seat = state.waiting[0]
    actions = interface.legal_actions(state, seat)
    return normal.choose(interface.view(state, seat), actions, (), Chance(seed_from("bot"))).key


def test_it_summons_a_star_before_anything_else():
    state = position("sun io big-bang gravity-lens | mars venus earth | rhea", "| mercury")
    assert choice(state) == "summon:sun:earth+mars+venus"


def test_it_climbs_the_ladder_with_its_smallest_moon():
    assert choice(position("ceres rhea | titan phobos")) == "summon:ceres:phobos"


def test_it_plays_a_helpful_anomaly_before_its_action():
    assert choice(position("accretion mars io")) == "anomaly:accretion:mars"


def test_it_attacks_an_enemy_who_is_one_summon_from_a_star():
    state = position("mars | jupiter ceres", "| venus earth mercury")
    assert choice(state).startswith("attack:jupiter:1:")


def test_it_keeps_its_star_when_it_must_discard():
    assert choice(position("sun mars venus")) == "discard:mars"


def test_it_searches_for_its_star_when_it_has_the_planets():
    state = position("gravity-lens | mars venus earth | io sun jupiter")
    assert choice(play(state, "anomaly:gravity-lens")) == "take:sun"


def test_it_puts_a_moon_in_front_of_a_planet_in_danger():
    assert choice(play(position("io | mars", "sun | jupiter"), "summon:io")) == "defend:io:mars"


def test_it_beats_random_play_nine_times_in_ten():
    assert tally(GAME, "normal", "random", matches=100, seed=0).wins[0] >= 90
