import pytest

from games.earthquake import GAME
from games.earthquake.bots import plans
from games.engine import bots, referee
from games.engine.chance import Chance
from games.engine.referee import Position
from tests.games.earthquake.positions import SEED, play, position

TABLE = {1: "2 wizard, clone; goblin"}


def experts_turn(state):
    keys = []
    while state.turn == 0 and not state.is_won:
        sight = referee.sight(GAME, Position(state, len(state.players)), 0)
        keys.append(bots.choose(GAME, bots.EXPERT, sight, (), Chance(SEED), is_watched=False))
        state = play(state, keys[-1])
    return keys, state


@pytest.mark.parametrize("hand", ["2 wizard, elf, clone", "earthquake, prosper, time-warp, 2 elf"])
def test_a_plan_counts_each_play_as_the_rules_do(hand):
    state = position(hand, sets=TABLE, scores=(30, 40))
    for action in GAME.rules.legal_actions(state, 0):
        planned = plans.after(plans.plan_of(state), action)
        real = plans.plan_of(play(state, action.key))
        assert planned.hand == real.hand
        assert (planned.need, planned.plays_left) == (real.need, real.plays_left)
        assert (planned.laid, planned.others_laid) == (real.laid, real.others_laid)


def test_a_turn_has_two_plays_unless_it_is_warped():
    def most_points(hand):
        return 100 - min(each.need for each in plans.endings(plans.plan_of(position(hand))))

    assert most_points("2 wizard, 2 elf, 2 goblin, prosper") == 9
    assert most_points("2 wizard, 2 elf, 2 goblin, time-warp") == 12


def test_expert_finds_a_win_that_takes_the_whole_turn():
    state = position("2 wizard, 2 elf, goblin, time-warp, prosper", sets=TABLE, scores=(79, 99))
    assert experts_turn(state)[1].players[0].score >= 100


def test_expert_plays_what_an_opportunity_draws_in_the_same_turn():
    keys, _ = experts_turn(position("time-warp, opportunity, 2 elf, wizard, goblin, soldier"))
    assert set(keys[:2]) == {"special:time-warp", "special:opportunity"}


def test_a_plan_knows_when_its_sets_would_let_the_next_player_win():
    state = position("2 wizard, 2 elf", "3 wizard, goblin", sets={1: "4 goblin"}, scores=(0, 84))

    def loses(key):
        [action] = [each for each in GAME.rules.legal_actions(state, 0) if each.key == key]
        plan = plans.after(plans.plan_of(state), action)
        return plans.lets_next_player_win(plan, plans.next_hand(state))

    assert loses("set:wizard:2:0")
    assert not loses("set:wizard:1:0")
    assert not loses("set:elf:2:0")
