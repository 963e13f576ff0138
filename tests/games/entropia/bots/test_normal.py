import pytest

from games.engine import bots
from games.engine.chance import Chance
from games.entropia import GAME
from tests.games.entropia.positions import SEED, asked, play, position, sight
from tests.games.suite.trials import tally


def move(state, *moves):
    """What the normal bot does for the first seat that is asked after these moves."""
    state = play(state, *moves)
    return bots.choose(GAME, "normal", sight(state, asked(state)[0]), (), Chance(SEED))


def test_it_wins_with_an_attraction_which_nobody_can_cancel():
    state = position("hungry", "void", boards={0: "3 lava", 1: "3 dust"})
    assert move(state) == "attract:hungry-giant"


def test_it_stops_the_next_player_from_winning():
    state = position("storm, twin", "3 lava", boards={1: "3 dust"})
    assert move(state) == "annihilate:storm-world:1:dust-world"


def test_it_leaves_a_later_threat_to_whoever_moves_just_before_it():
    state = position("frozen, drifter", "3 lava", "void", boards={2: "3 rogue"})
    assert move(state).startswith("attract")


def test_it_empties_the_hand_of_a_player_about_to_win_if_it_cannot_reach_their_planets():
    assert move(position("storm, dust", "2 lava", boards={1: "3 rogue"})) == "fuse:storm-world:1"


def test_it_seizes_a_planet_when_it_can():
    state = position("hungry, twin", boards={1: "dust"})
    assert move(state) == "fuse:hungry-giant:1:dust-world"


def test_it_does_not_destroy_more_of_its_own_planets_than_of_others():
    assert "fuse" not in move(position("dying, void", boards={0: "2 lava", 1: "ocean"}))


def test_it_defends_its_planets_and_lets_a_draw_pass():
    state = position("rogue, dust", "void", boards={1: "lava"})
    assert move(state, "fuse:rogue-giant:1:lava-world") == "cancel:void-world"
    assert move(state, "fuse:dust-world") == "pass"


def test_it_takes_the_best_card_and_discards_the_worst():
    assert move(position("ringed"), "fuse:ringed-giant") == "take:hungry-giant"
    state = position("ocean", deck="hungry, ember, drifter")
    assert move(state, "fuse:ocean-world") == "discard:ember-world"


def test_it_beats_random_play_in_95_of_100_matches():
    assert tally(GAME, "normal", "random", matches=200).wins[0] >= 190


@pytest.mark.parametrize(("seats", "moves"), [(2, 100), (3, 180), (4, 350), (5, 550)])
def test_its_matches_against_itself_are_of_a_sensible_length(seats, moves):
    assert tally(GAME, *["normal"] * seats, matches=10).mean_moves < moves
