"""What each card does. A seat with no cards is not asked, so most of these need no window."""

import pytest

from games.engine.chance import seed_from
from games.entropia.rules import interface
from games.entropia.rules.cards import in_order
from tests.games.entropia.positions import asked, board, cards, hand, legal, play, position

SEEDS = [seed_from(str(number)) for number in range(40)]


def test_dust_world_draws_two_cards():
    state = play(position("dust", deck="lava, twin, void"), "fuse:dust-world")
    assert (hand(state, 0), state.deck) == (cards("lava, twin"), cards("void"))


@pytest.mark.parametrize(("pile", "drawn"), [("deck", "lava"), ("discard", "twin")])
def test_drifter_draws_the_top_card_of_either_pile(pile, drawn):
    start = position("drifter", deck="lava, void", discard="dust, twin")
    state = play(start, f"attract:drifter:{pile}")
    assert (hand(state, 0), board(state, 0)) == (cards(drawn), cards("drifter"))


def test_storm_world_makes_an_opponent_discard_two_at_random():
    start = position("storm", "dust, lava, twin")
    states = [play(start, "fuse:storm-world:1", "pass", seed=seed) for seed in SEEDS]
    assert {hand(state, 1) for state in states} == {cards("dust"), cards("lava"), cards("twin")}
    assert {len(state.discard_pile) for state in states} == {3}


def test_storm_world_takes_a_single_card_if_that_is_all():
    state = play(position("storm", "twin"), "fuse:storm-world:1", "pass")
    assert (hand(state, 1), state.discard_pile) == ((), cards("storm, twin"))


def test_tidal_world_takes_a_card_at_random_from_a_hand():
    start = position("tidal", "dust, twin")
    states = [play(start, "fuse:tidal-world:1", "pass", seed=seed) for seed in SEEDS]
    hands = {hand(state, 0) + hand(state, 1) for state in states}
    assert hands == {cards("dust, twin"), cards("twin, dust")}


@pytest.mark.parametrize("card", ["void", "dark"])
def test_void_world_and_dark_world_cancel_a_fusion(card):
    start = position("rogue", card, boards={1: "dust"})
    state = play(start, "fuse:rogue-giant:1:dust-world", f"cancel:{card}-world")
    assert (board(state, 1), hand(state, 1)) == (cards("dust"), ())


def test_ocean_world_draws_three_and_then_discards_one():
    state = play(position("ocean", deck="dust, lava, twin, void"), "fuse:ocean-world")
    assert (hand(state, 0), interface.decision(state).kind) == (cards("dust, lava, twin"), "choice")
    state = play(state, "discard:lava-world")
    assert (hand(state, 0), state.discard_pile) == (cards("dust, twin"), cards("ocean, lava"))
    assert asked(state) == (1,)


def test_frozen_world_returns_a_planet_to_its_owners_hand():
    state = play(position("frozen", boards={1: "dust, twin"}), "fuse:frozen-world:1:twin-giant")
    assert (board(state, 1), hand(state, 1)) == (cards("dust"), cards("twin"))


def test_lava_world_makes_an_opponent_discard_one_at_random():
    start = position("lava", "void", "dust, twin")
    states = [play(start, "attract:lava-world:2", seed=seed) for seed in SEEDS]
    outcomes = {hand(state, 2) + state.discard_pile for state in states}
    assert outcomes == {cards("dust, twin"), cards("twin, dust")}


def test_ember_world_takes_any_card_that_was_discarded_before_it():
    state = play(position("ember", discard="twin, dust"), "fuse:ember-world")
    assert legal(state) == ["take:dust-world", "take:twin-giant"]
    state = play(state, "take:twin-giant")
    assert (hand(state, 0), state.discard_pile) == (cards("twin"), cards("dust, ember"))


def test_ember_world_may_take_an_earlier_ember_world():
    assert legal(play(position("ember", discard="ember"), "fuse:ember-world")) == [
        "take:ember-world"
    ]


def test_ember_world_cannot_take_the_cancels_that_followed_it():
    start = position("ember, dark", "void", discard="twin")
    state = play(start, "fuse:ember-world", "cancel:void-world", "cancel:dark-world")
    assert legal(state) == ["take:twin-giant"]


def test_glass_world_shows_a_hand_and_takes_a_card_of_choice():
    state = play(position("glass", "2 dust, twin"), "fuse:glass-world:1", "pass")
    assert interface.view(state, 0).choices == cards("2 dust, twin")
    state = play(state, "take:twin-giant")
    assert (hand(state, 0), hand(state, 1)) == (cards("twin"), cards("2 dust"))


@pytest.mark.parametrize("planet", ["dust-world", "lava-world", "twin-giant"])
def test_rogue_giant_destroys_a_planet_of_any_mass(planet):
    state = play(position("rogue", boards={1: "dust, lava, twin"}), f"fuse:rogue-giant:1:{planet}")
    assert planet not in board(state, 1)
    assert state.discard_pile == ("rogue-giant", planet)


def test_hungry_giant_seizes_only_a_planet_of_mass_one():
    start = position("hungry", boards={0: "twin", 1: "dust, lava, rogue"})
    assert legal(start, "fuse") == ["fuse:hungry-giant:1:dust-world"]
    state = play(start, "fuse:hungry-giant:1:dust-world")
    assert (board(state, 0), board(state, 1)) == (cards("twin, dust"), cards("lava, rogue"))


def test_ringed_giant_takes_any_card_from_the_deck_and_shuffles_it():
    start = position("ringed")
    state = play(start, "fuse:ringed-giant", "take:dying-giant")
    assert hand(state, 0) == cards("dying")
    assert in_order(state.deck) == start.deck[:-1] != state.deck


def test_twin_giant_exchanges_hands():
    state = play(position("twin, dust", "lava, rogue"), "fuse:twin-giant:1", "pass")
    assert (hand(state, 0), hand(state, 1)) == (cards("lava, rogue"), cards("dust"))


def test_dying_giant_destroys_every_planet_of_a_mass_its_players_too():
    start = position("dying", "", "", boards={0: "lava, dust", 1: "2 ocean", 2: "twin"})
    state = play(start, "fuse:dying-giant:2")
    assert [board(state, seat) for seat in range(3)] == [cards("dust"), (), cards("twin")]
