from games.earthquake import easy, rules
from games.engine.chance import Chance, seed_from
from tests.games.earthquake.positions import position


def moves(state):
    asked = (rules.view(state, 0), rules.legal_actions(state, 0), ())
    return {easy.choose(*asked, Chance(seed_from(str(run)))).key for run in range(20)}


def test_it_races_where_normal_would_wait_or_warp():
    assert moves(position("5 elf, goblin, time-warp", scores=(5, 20))) == {"set:elf:5:0"}


def test_it_sometimes_forgets_the_cards_on_the_table():
    state = position("3 soldier, 2 wizard", sets={1: "4 wizard"})
    assert moves(state) == {"set:wizard:2:0", "set:soldier:3:0"}
