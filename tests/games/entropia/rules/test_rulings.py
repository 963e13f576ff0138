"""The gaps in the rulebook that we filled. Those about windows are in `test_windows.py`."""

import pytest

from games.engine import referee
from games.engine.chance import seed_from
from games.engine.contract import Setup, known_to
from games.entropia import GAME
from games.entropia.rules import interface
from games.entropia.rules.cards import CARDS, in_order
from games.entropia.rules.events import (
    Attracted,
    Dealt,
    Drew,
    ForcedDiscard,
    FoundNothing,
    Reshuffled,
    RoundStarted,
    RoundWon,
    TookFromDiscards,
    TurnPassed,
)
from tests.games.entropia.positions import (
    SEED,
    asked,
    board,
    cards,
    events_of,
    hand,
    legal,
    play,
    play_and_watch,
    position,
)


def test_two_to_five_may_play():
    allowed = [seats for seats in range(8) if not referee.setup_problems(GAME, Setup(seats))]
    assert allowed == [2, 3, 4, 5]


def test_the_option_makes_one_round_win_the_match():
    assert referee.deal(GAME, Setup(2, ("one-round",)), SEED)[0].state.rounds_to_win == 1
    state = play(position("twin", boards={0: "3 dust"}, rounds_to_win=1), "attract:twin-giant")
    assert interface.outcome(state) == (1, 2)


def test_chance_picks_who_starts():
    deals = [referee.deal(GAME, Setup(3), seed_from(str(number))) for number in range(30)]
    assert {deal.state.turn for deal, _ in deals} == {0, 1, 2}


def test_a_new_round_deals_all_the_cards_again_and_the_seat_after_the_winner_starts():
    start = position("", "", "twin", boards={0: "lava", 2: "3 dust"}, discard="void", turn=2)
    state, events = play_and_watch(start, "attract:twin-giant")
    assert [(len(each.hand), each.planets) for each in state.players] == [(3, ())] * 3
    assert [each.rounds_won for each in state.players] == [0, 0, 1]
    assert (len(state.deck), state.discard_pile, state.round, state.turn) == (45, (), 2, 0)
    assert events[2:] == [RoundStarted(2, 0, 2), *(Dealt(n, hand(state, n)) for n in range(3))]


@pytest.mark.parametrize("card", ["drifter", "lava"])
def test_a_fourth_planet_wins_at_once_and_its_effect_is_skipped(card):
    start = position(card, "void", boards={0: "3 dust"})
    key = f"attract:{cards(card)[0]}"
    assert legal(start, "attract") == [key]
    assert [type(event) for event in events_of(start, key)[:2]] == [Attracted, RoundWon]


def test_a_seized_fourth_planet_wins_at_once():
    start = position("hungry", boards={0: "3 lava", 1: "dust"})
    state = play(start, "fuse:hungry-giant:1:dust-world")
    assert (state.players[0].rounds_won, state.round, state.pending) == (1, 2, None)


@pytest.mark.parametrize("card", ["drifter", "lava", "void", "dark"])
def test_a_card_without_a_fusion_effect_cannot_be_fused_on_a_turn(card):
    assert legal(position(card, "dust", boards={1: "dust"}, discard="dust"), "fuse") == []


@pytest.mark.parametrize("card", ["storm", "tidal", "glass", "twin"])
def test_a_fusion_against_a_hand_needs_an_opponent_who_holds_a_card(card):
    assert legal(position(card, "", "dust"), "fuse") == [f"fuse:{cards(card)[0]}:2"]


@pytest.mark.parametrize("card", ["frozen", "rogue", "hungry"])
def test_a_fusion_against_a_planet_needs_an_opponents_planet(card):
    assert legal(position(card, "dust", boards={0: "dust"}), "fuse") == []


def test_ringed_giant_needs_a_card_in_the_deck():
    assert legal(position("ringed", deck="", discard="dust"), "fuse") == []


def test_ember_world_needs_a_card_in_the_discard_pile():
    assert legal(position("ember"), "fuse") == []


def test_dying_giant_needs_a_planet_of_that_mass_on_any_board():
    state = position("dying", boards={0: "twin", 1: "dust"})
    assert legal(state, "fuse") == ["fuse:dying-giant:1", "fuse:dying-giant:3"]


@pytest.mark.parametrize("card", ["storm-world", "tidal-world", "glass-world"])
def test_a_fusion_whose_target_spent_their_last_card_on_a_cancel_finds_nothing(card):
    start = position(f"{card.removesuffix('-world')}, dark", "void")
    moves = (f"fuse:{card}:1", "cancel:void-world", "cancel:dark-world")
    state, events = play_and_watch(start, *moves)
    assert (events[-1], hand(state, 0), asked(state)) == (FoundNothing(0, card, 1), (), (1,))


def test_twin_giant_swaps_even_an_empty_hand():
    start = position("twin, dark, dust", "void")
    state = play(start, "fuse:twin-giant:1", "cancel:void-world", "cancel:dark-world")
    assert (hand(state, 0), hand(state, 1)) == ((), cards("dust"))


def test_ocean_world_may_discard_any_card_in_the_hand():
    state = play(position("ocean, twin", deck="3 dust"), "fuse:ocean-world")
    assert legal(state) == ["discard:dust-world", "discard:twin-giant"]


@pytest.mark.parametrize("card", CARDS)
def test_any_card_can_be_attracted_or_spent_to_annihilate(card):
    state = position(card.partition("-")[0], boards={1: "dust, lava, rogue"})
    assert legal(state, f"attract:{card}")
    assert len(legal(state, f"annihilate:{card}")) == 1


def test_an_attraction_effect_with_nothing_to_act_on_is_skipped():
    assert legal(position("drifter, lava", deck="")) == ["attract:drifter", "attract:lava-world"]


def test_an_attraction_effect_that_can_act_must():
    state = position("lava", "dust", "", "dust")
    assert legal(state, "attract") == ["attract:lava-world:1", "attract:lava-world:3"]


def test_a_seized_planets_effect_does_not_fire():
    state = play(position("hungry", boards={1: "drifter"}), "fuse:hungry-giant:1:drifter")
    assert (board(state, 0), hand(state, 0), asked(state)) == (cards("drifter"), (), (1,))


def test_drifter_offers_the_discard_pile_if_it_has_a_card_and_the_deck_if_either_has():
    assert legal(position("drifter"), "attract") == ["attract:drifter:deck"]
    state = position("drifter", deck="", discard="dust")
    assert legal(state, "attract") == ["attract:drifter:deck", "attract:drifter:discard"]


def test_the_discard_pile_becomes_the_deck_when_a_card_must_be_drawn():
    start = position("dust", deck="twin", discard="lava, void")
    state, events = play_and_watch(start, "fuse:dust-world")
    assert events[1:3] == [Drew(0, 1, cards("twin")), Reshuffled(cards("dust, void, lava"))]
    assert (len(hand(state, 0)), len(state.deck), state.discard_pile) == (2, 2, ())


def test_drawing_the_last_card_does_not_reshuffle():
    state = play(position("", deck="twin", discard="lava"), "draw")
    assert (state.deck, state.discard_pile) == ((), cards("lava"))


def test_with_both_piles_empty_one_draws_what_there_is():
    assert hand(play(position("ocean", deck="twin"), "fuse:ocean-world"), 0) == cards("ocean, twin")


def test_only_a_player_with_no_legal_action_passes():
    assert legal(position("")) == ["draw"]
    assert legal(position("", deck="")) == ["pass"]
    state, events = play_and_watch(position("", deck=""), "pass")
    assert (events, asked(state)) == ([TurnPassed(0)], (1,))


def test_there_is_no_hand_limit():
    assert len(hand(play(position(""), *["draw"] * 40), 0)) == 20


def test_hand_sizes_the_decks_size_and_the_discard_pile_in_order_are_public():
    view = interface.view(position("2 dust", "void", deck="3 lava", discard="twin, dust"), None)
    assert [player.hand_size for player in view.players] == [2, 1]
    assert (view.hand, view.deck_size, view.discard_pile) == ((), 3, cards("twin, dust"))


@pytest.mark.parametrize(
    "moves", [["attract:drifter:discard"], ["fuse:ember-world", "take:twin-giant"]]
)
def test_a_card_taken_from_the_discard_pile_is_known_to_all(moves):
    events = events_of(position("drifter, ember", discard="twin"), *moves)
    assert TookFromDiscards(0, "twin-giant") in known_to(None, events)


@pytest.mark.parametrize(
    "moves", [["fuse:tidal-world:1", "pass"], ["fuse:glass-world:1", "pass", "take:twin-giant"]]
)
def test_a_card_taken_from_a_hand_is_known_to_both_players_and_no_others(moves):
    events = events_of(position("tidal, glass", "twin", ""), *moves)
    knowing = [seat for seat in (0, 1, 2, None) if "twin" in repr(known_to(seat, events))]
    assert knowing == [0, 1]


def test_a_searched_deck_is_shown_sorted():
    state = play(position("ringed", deck="twin, dust, lava, dust"), "fuse:ringed-giant")
    assert interface.view(state, 0).choices == in_order(state.deck) != state.deck


def test_a_choice_among_hidden_cards_is_asked_even_when_only_one_is_possible():
    assert legal(play(position("glass", "dust"), "fuse:glass-world:1", "pass")) == [
        "take:dust-world"
    ]
    assert legal(play(position("ringed", deck="dust"), "fuse:ringed-giant")) == ["take:dust-world"]


def test_an_annihilated_planet_is_discarded_on_top_of_the_spent_card():
    state = play(position("dust", boards={1: "void"}), "annihilate:dust-world:1:void-world")
    assert state.discard_pile == cards("dust, void")


def test_planets_destroyed_together_go_in_seat_order_from_the_mover_and_oldest_first():
    boards = {0: "dust", 1: "void, storm", 2: "tidal, drifter"}
    state = play(position("", "dying", "", boards=boards, turn=1), "fuse:dying-giant:1")
    assert state.discard_pile == cards("dying, void, storm, tidal, drifter, dust")


def test_random_discards_go_in_the_order_picked():
    piles = set()
    for number in range(20):
        start, seed = position("storm", "dust, twin"), seed_from(str(number))
        state, events = play_and_watch(start, "fuse:storm-world:1", "pass", seed=seed)
        assert events[-1] == ForcedDiscard(0, 1, state.discard_pile[1:])
        piles.add(state.discard_pile[1:])
    assert piles == {cards("dust, twin"), cards("twin, dust")}


def test_of_two_identical_planets_the_older_leaves():
    start = position("rogue", boards={1: "dust, lava, dust"})
    assert board(play(start, "fuse:rogue-giant:1:dust-world"), 1) == cards("lava, dust")


def test_of_two_identical_discards_ember_world_takes_the_older():
    start = position("ember", discard="dust, lava, dust")
    state = play(start, "fuse:ember-world", "take:dust-world")
    assert state.discard_pile == cards("lava, dust, ember")


def test_places_after_the_winner_go_by_rounds_won():
    start = position("twin", "", "", "", boards={0: "3 dust", 1: "3 lava"}, won=(1, 0, 1, 0))
    assert interface.outcome(play(start, "attract:twin-giant")) == (1, 3, 2, 3)
