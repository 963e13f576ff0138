import pytest

from games.earthquake import GAME
from games.earthquake.rules import interface
from games.earthquake.rules.events import RanOut, TurnEnded, Won
from games.engine import referee
from games.engine.contract import Setup
from tests.games.earthquake.positions import cards, events_of, legal, play, position


def test_the_play_that_reaches_the_target_wins_at_once():
    state = position("2 elf, goblin", scores=(96, 99))
    after = play(state, "set:elf:2:0")
    assert interface.outcome(after) == (1, 2)
    assert (legal(after), interface.decision(after).seats) == ([], ())
    assert events_of(state, "set:elf:2:0")[-1] == Won(0, 100)


def test_one_point_short_of_the_target_plays_on():
    after = play(position("2 elf, goblin", scores=(95, 0)), "set:elf:2:0")
    assert interface.outcome(after) is None


def test_a_winning_second_play_draws_nothing_and_passes_no_turn():
    state = play(position("elf, prosper", scores=(94, 0)), "set:elf:1:0", "special:prosper")
    assert (interface.outcome(state), state.turn, state.player.hand) == ((1, 2), 0, ())


def test_the_others_rank_by_score_and_equal_scores_share_a_place():
    state = position("prosper", seats=4, scores=(95, 30, 60, 60))
    assert interface.outcome(play(state, "special:prosper")) == (1, 4, 2, 2)


def test_a_set_needs_a_real_card_and_takes_any_number_of_clones():
    assert legal(position("elf, 4 clone", seats=5)) == [f"set:elf:1:{n}" for n in range(5)]


def test_both_plays_may_be_of_one_suit_and_the_first_counts_toward_the_second():
    state = play(position("5 elf"), "set:elf:2:0", "set:elf:3:0")
    assert state.players[0].score == 2 * 2 + 3 * 5


@pytest.mark.parametrize("before", [(), ("set:elf:1:0",)])
def test_time_warp_works_as_the_first_or_the_second_play(before):
    state = play(position("time-warp, 6 elf"), *before, "special:time-warp", *["set:elf:1:0"] * 3)
    assert state.turn == 0


@pytest.mark.parametrize("plays", [0, 1, 3])
def test_after_time_warp_you_may_end_the_turn_at_any_point(plays):
    state = play(position("time-warp, 6 elf"), "special:time-warp", *["set:elf:1:0"] * plays)
    after = play(state, "end-turn")
    assert (after.turn, len(after.players[0].hand)) == (1, 7)
    assert events_of(state, "end-turn")[0] == TurnEnded(0)


@pytest.mark.parametrize(("hand", "clones"), [("5 elf", 0), ("5 elf, 2 clone", 2)])
def test_a_turn_with_no_legal_play_left_ends_by_itself(hand, clones):
    after = play(position(hand), "set:elf:5:0")
    assert (after.turn, len(after.players[0].hand)) == (1, 7)
    assert RanOut(0, clones) in events_of(position(hand), "set:elf:5:0")


def test_seats_that_begin_with_no_legal_play_clear_their_sets_draw_and_are_passed_over():
    state = position("2 elf", "", "2 clone", seats=4, sets={2: "3 goblin"})
    after = play(state, "set:elf:1:0", "set:elf:1:0")
    assert (after.turn, after.discard_pile) == (3, cards("3 goblin"))
    assert [len(player.hand) for player in after.players[:3]] == [7, 7, 7]


def test_play_goes_on_even_when_every_playable_card_lies_on_the_table():
    after = play(position("elf", "clone", draw=""), "set:elf:1:0")
    assert (after.turn, legal(after)) == (0, ["set:elf:1:0"])


def test_after_time_warp_an_empty_hand_ends_the_turn():
    assert play(position("time-warp, 6 elf"), "special:time-warp", "set:elf:6:0").turn == 1


def test_after_time_warp_a_held_clone_does_not_show():
    turn = ("special:time-warp", "set:elf:5:0")
    with_clone = play(position("time-warp, 5 elf, clone"), *turn)
    with_goblin = play(position("time-warp, 5 elf, goblin"), *turn)
    assert legal(with_clone) == ["end-turn"]
    assert interface.view(with_clone, 1) == interface.view(with_goblin, 1)


def test_opportunity_never_redraws_itself():
    state = play(position("opportunity, elf", draw="", discard="2 goblin"), "special:opportunity")
    assert (state.player.hand, state.discard_pile) == (cards("elf, 2 goblin"), ("opportunity",))


def test_if_both_piles_are_empty_you_draw_what_there_is():
    state = play(position("2 elf", draw="wizard", discard="goblin"), "set:elf:1:0", "set:elf:1:0")
    assert (state.players[0].hand, state.turn) == (cards("wizard, goblin"), 1)


@pytest.mark.parametrize(("viewer", "hand"), [(0, "3 elf"), (1, "clone"), (None, "")])
def test_the_discard_pile_and_the_sizes_of_hands_and_the_draw_pile_are_public(viewer, hand):
    view = interface.view(
        position("3 elf", "clone", draw="4 wizard", discard="prosper, elf"), viewer
    )
    assert (view.discard_pile, view.draw_size) == (("prosper", "elf"), 4)
    assert [player.hand_size for player in view.players] == [3, 1]
    assert view.hand == cards(hand)


def test_two_to_eight_may_play():
    allowed = [seats for seats in range(12) if not referee.setup_problems(GAME, Setup(seats))]
    assert allowed == [2, 3, 4, 5, 6, 7, 8]
