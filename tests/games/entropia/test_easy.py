from games.engine.chance import Chance, seed_from
from games.entropia import easy, rules
from tests.games.entropia.positions import position


def moves(state):
    asked = (rules.view(state, 0), rules.legal_actions(state, 0), ())
    return {easy.choose(*asked, Chance(seed_from(str(run)))).key for run in range(20)}


def test_it_never_misses_its_own_win():
    assert moves(position("hungry", boards={0: "3 lava"})) == {"attract:hungry-giant"}


def test_it_sometimes_builds_when_it_should_stop_the_next_player():
    state = position("storm, twin", "3 lava", boards={1: "3 dust"})
    assert moves(state) == {"annihilate:storm-world:1:dust-world", "attract:twin-giant"}
