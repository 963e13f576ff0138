from msgspec.structs import replace

from games.engine.chance import Chance
from games.solarcards import GAME
from games.solarcards.bots import expert, outlook
from tests.games.solarcards.positions import SEED, play, position


def candidates(state):
    actions = GAME.rules.legal_actions(state, 0)
    return [action.key for action in expert.candidates(GAME.rules.view(state, 0), actions)]


def test_a_seats_chance_depends_on_no_other_hand_and_on_no_decks_order():
    state = position("io mars | ceres | sun venus titan", "triton | phobos | earth black-hole")
    own, other = state.players
    shuffled = replace(own, deck=own.deck[::-1])
    dealt_again = replace(other, hand=("black-hole",), deck=("triton", "earth"))
    twin = replace(state, players=(shuffled, dealt_again))
    assert outlook.win_chances(twin)[0] == outlook.win_chances(state)[0]


def test_many_ways_to_pay_for_one_card_do_not_crowd_out_an_action_that_normal_dislikes():
    state = position("mars eclipse | io europa titan triton callisto ganymede", "deimos")
    assert len(GAME.rules.legal_actions(state, 0)) > expert.MAX_CANDIDATES
    assert "anomaly:eclipse" in candidates(state)


def test_the_policy_covers_two_planets_though_covering_one_leaves_the_other():
    state = play(position("io | mars venus phobos | titan", "deimos | jupiter"), "summon:io")
    while state.turn.seat == 0:
        state = play(state, expert.policy(GAME.rules, state, 0, Chance(SEED)).key)
    assert {post.front for post in state.players[0].table} == {"io", "phobos"}
