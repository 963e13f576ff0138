"""The rules that the rulebook gives."""

from collections import Counter

import pytest

from games.engine import referee
from games.engine.contract import Setup
from games.entropia import GAME
from games.entropia.rules import interface
from games.entropia.rules.cards import CARDS, DECK, MASS, PLANETS
from games.entropia.rules.effects import EFFECTS
from games.entropia.rules.events import FusionStopped, MatchWon, RoundWon
from tests.games.entropia.positions import (
    SEED,
    asked,
    board,
    cards,
    events_of,
    hand,
    legal,
    play,
    position,
)


def test_the_deck_has_16_kinds_and_54_cards_of_three_masses():
    assert len(CARDS) == 16
    assert Counter(MASS[card] for card in DECK) == {1: 22, 2: 19, 3: 13}


def test_exactly_the_fusion_cards_have_a_fusion_effect():
    assert set(EFFECTS) == {card for card in CARDS if PLANETS[card].trigger == "fusion"}


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_everyone_is_dealt_three_cards_from_one_deck(seats):
    state = referee.deal(GAME, Setup(seats), SEED)[0].state
    assert [len(player.hand) for player in state.players] == [3] * seats
    assert len(state.deck) == 54 - 3 * seats


def test_nobody_brings_a_deck():
    (problem,) = interface.check_setup(Setup(2, decks=(("drifter",), ())))
    assert "nobody brings a deck" in problem


def test_a_turn_offers_drawing_attracting_fusing_and_annihilating():
    assert legal(position("dust", boards={1: "void"})) == [
        "draw",
        "attract:dust-world",
        "fuse:dust-world",
        "annihilate:dust-world:1:void-world",
    ]


@pytest.mark.parametrize(
    "key", ["draw", "attract:dust-world", "fuse:dust-world", "annihilate:dust-world:1:void-world"]
)
def test_a_turn_is_exactly_one_action(key):
    assert asked(play(position("2 dust", boards={1: "void"}), key)) == (1,)


def test_turns_go_clockwise():
    state = position("", "", "", turn=1)
    assert [play(state, *["draw"] * turns).turn for turns in range(4)] == [1, 2, 0, 1]


def test_drawing_takes_the_top_card():
    state = play(position("", deck="twin, dust"), "draw")
    assert (hand(state, 0), state.deck) == (cards("twin"), cards("dust"))


def test_attracting_puts_a_card_on_the_board_without_its_fusion_effect():
    state = play(position("dust", boards={0: "twin"}), "attract:dust-world")
    assert (hand(state, 0), board(state, 0)) == ((), cards("twin, dust"))


def test_fusing_discards_the_card_and_does_its_effect():
    state = play(position("dust", deck="twin, dying"), "fuse:dust-world")
    assert (hand(state, 0), state.discard_pile) == (cards("twin, dying"), cards("dust"))


def test_annihilating_needs_an_opponents_planet_of_the_same_mass():
    state = position("ocean", boards={0: "glass", 1: "dust, lava, twin"})
    assert legal(state, "annihilate") == ["annihilate:ocean-world:1:lava-world"]


def test_annihilating_discards_both_and_does_neither_effect():
    state = play(position("ocean", boards={1: "lava"}), "annihilate:ocean-world:1:lava-world")
    assert (hand(state, 0), board(state, 1), len(state.discard_pile)) == ((), (), 2)


def test_copies_of_a_card_are_one_action():
    state = position("2 rogue", boards={1: "2 twin"})
    assert legal(state, "fuse") == ["fuse:rogue-giant:1:twin-giant"]


def test_a_cancelled_fusion_does_nothing_stays_discarded_and_ends_the_turn():
    start, moves = position("dust", "void"), ("fuse:dust-world", "cancel:void-world")
    state = play(start, *moves)
    assert (hand(state, 0), state.deck, state.turn) == ((), start.deck, 1)
    assert state.discard_pile == cards("dust, void")
    assert events_of(start, *moves)[-1] == FusionStopped(0, "dust-world")


def test_a_cancel_can_only_follow_a_fusion():
    assert legal(position("void, dark")) == ["draw", "attract:void-world", "attract:dark-world"]


def test_four_planets_win_the_round():
    start = position("twin", boards={0: "3 dust"})
    assert RoundWon(0, 1, cards("3 dust, twin"), 1) in events_of(start, "attract:twin-giant")
    assert interface.outcome(play(start, "attract:twin-giant")) is None


def test_two_rounds_win_the_match():
    start = position("twin, void", boards={0: "3 dust"}, won=(1, 1))
    state = play(start, "attract:twin-giant")
    assert (interface.outcome(state), asked(state), legal(state, seat=0)) == ((1, 2), (), [])
    assert interface.view(state, None).winner == 0
    assert events_of(start, "attract:twin-giant")[-1] == MatchWon(0)
