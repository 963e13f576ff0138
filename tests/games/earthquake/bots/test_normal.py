from games.earthquake import GAME
from games.engine import bots, referee
from games.engine.chance import Chance
from games.engine.referee import Position
from tests.games.earthquake.positions import SEED, play, position
from tests.games.suite.trials import tally


def turn(state):
    """The keys that the normal bot plays for seat 0, until its turn or the match is over."""
    keys = []
    while (sight := referee.sight(GAME, Position(state, len(state.players)), 0)).actions:
        keys.append(bots.choose(GAME, "normal", sight, (), Chance(SEED)))
        state = play(state, keys[-1])
    return keys


def test_it_takes_the_most_points_counting_the_table():
    state = position("3 soldier, 2 wizard, 2 elf", sets={1: "4 wizard; 2 goblin"})
    assert turn(state) == ["set:wizard:2:0", "set:soldier:3:0"]


def test_it_puts_a_clone_where_it_adds_most():
    state = position("3 soldier, wizard, clone", sets={1: "5 wizard"})
    assert turn(state) == ["set:wizard:1:1", "set:soldier:3:0"]


def test_it_plays_prosper_rather_than_a_poorer_set():
    assert turn(position("3 elf, 2 goblin, prosper")) == ["set:elf:3:0", "special:prosper"]


def test_it_takes_a_win_that_needs_both_plays_before_any_other_plan():
    state = position("2 elf, goblin, opportunity, earthquake", scores=(95, 0))
    assert turn(state) == ["set:elf:2:0", "set:goblin:1:0"]


def test_it_warps_then_draws_then_scores_everything_then_clears_the_table():
    state = position("elf, earthquake, opportunity, time-warp", draw="3 goblin, 8 wizard")
    assert turn(state) == [
        "special:time-warp",
        "special:opportunity",
        "set:goblin:3:0",
        "set:wizard:1:0",
        "set:elf:1:0",
        "special:earthquake",
    ]


def test_it_keeps_a_second_time_warp_for_another_turn():
    assert turn(position("elf, 2 time-warp")) == ["special:time-warp", "set:elf:1:0", "end-turn"]


def test_it_draws_first_when_its_second_play_would_be_poor():
    state = position("2 elf, goblin, opportunity", draw="2 elf, 9 wizard")
    assert turn(state) == ["special:opportunity", "set:elf:4:0"]


def test_it_scores_first_and_then_clears_a_crowded_table():
    state = position("3 elf, goblin, earthquake", sets={1: "3 elf"})
    assert turn(state) == ["set:elf:3:0", "special:earthquake"]


def test_it_keeps_earthquake_when_a_set_is_worth_more():
    state = position("3 elf, 3 goblin, earthquake", sets={1: "3 elf"})
    assert turn(state) == ["set:elf:3:0", "set:goblin:3:0"]


def test_it_plays_earthquake_when_it_has_nothing_else():
    assert turn(position("earthquake, clone")) == ["special:earthquake"]


def test_when_behind_early_it_holds_a_large_set_and_lays_bait():
    assert turn(position("5 elf, 2 goblin", scores=(5, 20))) == ["set:goblin:2:0", "set:elf:1:0"]


def test_it_cashes_a_large_set_once_an_opponent_has_laid_that_suit():
    assert turn(position("4 elf, 2 goblin", sets={1: "elf"}, scores=(5, 20)))[0] == "set:elf:4:0"


def test_it_does_not_wait_when_ahead_or_near_the_end():
    assert turn(position("5 elf, 2 goblin", scores=(20, 5)))[0] == "set:elf:5:0"
    assert turn(position("5 elf, 2 goblin", scores=(5, 80)))[0] == "set:elf:5:0"


def test_it_beats_random_play_in_at_least_95_of_100_two_seat_matches():
    assert tally(GAME, "normal", "random", matches=200).wins[0] >= 190
