from collections import Counter

import pytest

from games.earthquake import GAME
from games.earthquake.rules import interface
from games.earthquake.rules.cards import DECK, CardSet
from games.earthquake.rules.events import Drew, Reshuffled, SetPlayed, SetsCleared, SpecialPlayed
from games.engine import referee
from games.engine.chance import seed_from
from games.engine.contract import Setup, known_to
from tests.games.earthquake.positions import cards, events_of, legal, play, position, sets_of


def deal(seats, *options, seed="deal"):
    return referee.deal(GAME, Setup(seats, options), seed_from(seed))[0].state


def test_a_deck_is_twelve_of_each_suit_and_two_of_each_other_card():
    suits = "12 skeleton, 12 wizard, 12 elf, 12 goblin, 12 soldier"
    others = "2 clone, 2 earthquake, 2 opportunity, 2 prosper, 2 time-warp"
    assert Counter(DECK) == Counter(cards(suits) + cards(others))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_up_to_four_seats_play_with_one_deck_to_100(seats):
    state = deal(seats)
    assert (len(state.draw_pile), state.target) == (70 - 7 * seats, 100)


@pytest.mark.parametrize("seats", [5, 6, 7, 8])
def test_five_or_more_seats_play_with_two_decks_to_150(seats):
    state = deal(seats)
    assert (len(state.draw_pile), state.target) == (140 - 7 * seats, 150)


@pytest.mark.parametrize("seats", [2, 8])
def test_the_long_game_is_played_to_250(seats):
    assert deal(seats, "long-game").target == 250


def test_nobody_brings_a_deck():
    assert "nobody brings a deck" in interface.check_setup(Setup(2, decks=(("elf",), ("elf",))))[0]


def test_everyone_gets_seven_cards():
    assert [len(player.hand) for player in deal(5).players] == [7] * 5


def test_chance_picks_who_starts():
    assert {deal(4, seed=str(number)).turn for number in range(40)} == {0, 1, 2, 3}


def test_turns_go_clockwise():
    state, turns = position("2 skeleton", seats=3), []
    for _ in range(3):
        state = play(state, "set:skeleton:1:0", "set:skeleton:1:0")
        turns.append(state.turn)
    assert turns == [1, 2, 0]


def test_a_turn_begins_by_discarding_your_own_sets_and_no_others():
    state = position("2 elf", seats=3, sets={1: "3 wizard; soldier", 2: "2 goblin"})
    after = play(state, "set:elf:1:0", "set:elf:1:0")
    assert [player.sets for player in after.players] == [
        sets_of("elf; elf"),
        (),
        sets_of("2 goblin"),
    ]
    assert after.discard_pile == cards("3 wizard, soldier")
    cleared = SetsCleared(1, sets_of("3 wizard; soldier"))
    assert events_of(state, "set:elf:1:0", "set:elf:1:0")[-1] == cleared


def test_both_plays_are_compulsory():
    state = position("elf, goblin, prosper")
    assert legal(state) == ["set:elf:1:0", "set:goblin:1:0", "special:prosper"]
    assert legal(play(state, "set:elf:1:0")) == ["set:goblin:1:0", "special:prosper"]


def test_a_special_card_counts_as_a_play():
    assert play(position("elf, goblin, prosper"), "special:prosper", "set:elf:1:0").turn == 1


def test_your_hand_is_filled_to_seven_from_the_top_after_the_second_play():
    state = play(position("3 elf, 4 goblin", draw="3 wizard, soldier, clone"), "set:elf:3:0")
    assert state.player.hand == cards("4 goblin")
    state = play(state, "set:goblin:1:0")
    assert state.players[0].hand == cards("3 wizard, 3 goblin, soldier")
    assert state.draw_pile == cards("clone")


@pytest.mark.parametrize("kept", [7, 9])
def test_a_hand_of_seven_or_more_draws_nothing_and_discards_nothing(kept):
    state = play(position(f"{kept} elf, 2 goblin"), "set:goblin:1:0", "set:goblin:1:0")
    assert state.players[0].hand == cards(f"{kept} elf")


def test_a_set_may_be_fewer_cards_than_you_hold():
    assert legal(position("3 elf")) == ["set:elf:1:0", "set:elf:2:0", "set:elf:3:0"]


def test_a_set_scores_its_size_times_its_suit_on_the_whole_table():
    state = position("3 elf, goblin", seats=3, sets={1: "2 elf; 4 wizard", 2: "elf"})
    assert play(state, "set:elf:3:0").players[0].score == 3 * 6


def test_the_rulebooks_turn_scores_21():
    state = position("3 soldier, 2 wizard, 2 elf", sets={1: "4 wizard; 2 goblin"})
    turn = ("set:wizard:2:0", "set:soldier:3:0")
    assert events_of(state, *turn)[:2] == [
        SetPlayed(0, CardSet("wizard", 2), on_table=6, points=12),
        SetPlayed(0, CardSet("soldier", 3), on_table=3, points=9),
    ]
    assert play(state, *turn).players[0].score == 21


def test_a_clone_counts_as_the_suit_of_its_set():
    assert play(position("3 soldier, clone, elf"), "set:soldier:3:1").players[0].score == 4 * 4


def test_a_clone_counts_as_that_suit_for_opponents_too():
    state = position("2 soldier, elf", sets={1: "3 soldier, clone"})
    assert play(state, "set:soldier:2:0").players[0].score == 2 * 6


def test_a_clone_leaves_the_table_with_its_set_and_is_a_clone_again():
    state = play(position("2 elf", sets={1: "soldier, clone"}), "set:elf:1:0", "set:elf:1:0")
    assert state.discard_pile == cards("soldier, clone")


@pytest.mark.parametrize("card", ["earthquake", "opportunity", "prosper", "time-warp"])
def test_a_special_card_is_discarded_at_once_and_only_prosper_scores(card):
    state = play(position(f"{card}, elf"), f"special:{card}")
    assert (state.discard_pile, state.table) == ((card,), ())
    assert state.player.score == (5 if card == "prosper" else 0)


def test_earthquake_discards_every_set_yours_too_and_points_stay():
    state = position("2 elf, earthquake", seats=3, sets={2: "goblin, clone"}, scores=(10, 20, 30))
    after = play(state, "set:elf:2:0", "special:earthquake")
    assert after.table == ()
    assert after.discard_pile == cards("2 elf, goblin, clone, earthquake")
    assert [player.score for player in after.players] == [14, 20, 30]
    swept = SpecialPlayed(0, "earthquake", swept=sets_of("2 elf; goblin, clone"))
    assert swept in events_of(state, "set:elf:2:0", "special:earthquake")


def test_time_warp_allows_any_number_of_plays():
    state = play(position("time-warp, 6 elf"), "special:time-warp", *["set:elf:1:0"] * 5)
    assert (state.turn, state.player.score) == (0, 1 + 2 + 3 + 4 + 5)


def test_time_warp_lasts_for_this_turn_only():
    state = play(position("time-warp, elf", "3 goblin"), "special:time-warp", "end-turn")
    assert play(state, "set:goblin:1:0", "set:goblin:1:0").turn == 0


def test_opportunity_draws_four_cards():
    state = play(position("opportunity, elf", draw="4 wizard, goblin"), "special:opportunity")
    assert state.player.hand == cards("4 wizard, elf")


def test_an_empty_draw_pile_is_replaced_by_the_shuffled_discard_pile():
    discard = "5 wizard, 5 goblin, 5 soldier"
    state = position("6 elf", draw="clone", discard=discard)
    after = play(state, "set:elf:1:0", "set:elf:1:0")
    assert (len(after.players[0].hand), len(after.draw_pile), after.discard_pile) == (7, 13, ())
    assert after.draw_pile != cards(discard)[2:]
    assert known_to(None, events_of(state, "set:elf:1:0", "set:elf:1:0"))[2:] == (
        Drew(0, 1),
        Reshuffled(cards(discard)),
        Drew(0, 2),
    )


def test_there_is_no_reshuffle_until_a_card_must_be_drawn():
    state = position("7 elf", draw="2 wizard", discard="3 goblin")
    after = play(state, "set:elf:1:0", "set:elf:1:0")
    assert (after.draw_pile, after.discard_pile) == ((), cards("3 goblin"))


def test_only_you_learn_which_cards_you_draw():
    events = events_of(position("opportunity, elf", draw="2 goblin, 2 elf"), "special:opportunity")
    assert known_to(0, events)[-1] == Drew(0, 4, cards("2 elf, 2 goblin"))
    assert known_to(1, events)[-1] == known_to(None, events)[-1] == Drew(0, 4, ())
