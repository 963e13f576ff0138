"""The rulings on answering a fusion, and what the others can and cannot tell from it."""

import pytest

from games.engine.contract import Decision, known_to
from games.engine.referee import IllegalMove
from games.entropia.rules import interface
from games.entropia.rules.actions import Fuse
from games.entropia.rules.events import Cancelled, DeckSearched, Fused, FusionSaved, TookFromDeck
from games.entropia.rules.state import Answer, Pending
from tests.games.entropia.positions import (
    asked,
    board,
    cards,
    events_of,
    hand,
    legal,
    play,
    play_and_watch,
    position,
    sight,
)

DESTROY = "fuse:rogue-giant:1:dust-world"


def story(start, moves, viewer):
    """What a viewer sees and has read after each move."""
    steps = (play_and_watch(start, *moves[:made]) for made in range(len(moves) + 1))
    return [(sight(state, viewer), known_to(viewer, events)) for state, events in steps]


def test_a_fusion_names_its_target_before_anyone_answers():
    state = play(position("rogue", "lava", boards={1: "dust"}), DESTROY)
    assert interface.view(state, None).window == Pending(
        Fuse("rogue-giant", 1, "dust-world"), (), (1,)
    )
    assert board(state, 1) == cards("dust")


@pytest.mark.parametrize("key", ["fuse:ocean-world", "fuse:glass-world:1", "fuse:ringed-giant"])
def test_nothing_hidden_is_drawn_or_shown_until_the_window_closes(key):
    start = position("ocean, glass, ringed", "twin")
    state, events = play_and_watch(start, key)
    assert ([type(event) for event in events], state.deck) == ([Fused], start.deck)
    assert interface.view(state, 0).choices == ()
    assert interface.view(play(state, "pass"), 0).choices != ()


def test_every_other_player_who_holds_any_card_is_asked_clockwise_from_the_fuser():
    state = play(position("twin", "", "2 dust", "lava", "void", turn=2), "fuse:dust-world")
    assert interface.decision(state) == Decision(1, (3, 4, 0), "reaction")


def test_with_nobody_to_ask_a_fusion_happens_at_once():
    assert len(hand(play(position("dust", ""), "fuse:dust-world"), 0)) == 2


def test_passing_is_the_first_answer_and_the_only_one_without_a_cancel():
    state = play(position("dust", "dark, 2 void", "twin"), "fuse:dust-world")
    assert legal(state, seat=1) == ["pass", "cancel:void-world", "cancel:dark-world"]
    assert (legal(state, seat=2), legal(state, seat=0)) == (["pass"], [])


def test_a_pass_that_leaves_the_window_open_keeps_the_decision_number():
    state = play(position("dust", "void", "twin"), "fuse:dust-world", "2 pass")
    assert interface.decision(state) == Decision(1, (1,), "reaction")
    assert interface.decision(play(state, "pass")) == Decision(2, (1,), "turn")


def test_a_pass_cannot_be_taken_back():
    state = play(position("dust", "void", "twin"), "fuse:dust-world", "1 pass")
    with pytest.raises(IllegalMove):
        play(state, "1 cancel:void-world")


def test_the_first_cancel_closes_the_window_so_a_later_one_answers_a_stale_decision():
    window = play(position("dust", "void", "dark"), "fuse:dust-world")
    state = play(window, "2 cancel:dark-world")
    assert interface.decision(state).number > interface.decision(window).number
    assert hand(state, 1) == cards("void")


def test_a_cancel_opens_its_own_window_for_the_fuser_and_those_who_passed():
    start = position("2 dust", "twin", "void, lava", "twin")
    state = play(start, "fuse:dust-world", "1 pass", "2 cancel:void-world")
    assert asked(state) == (3, 0, 1)
    assert interface.view(state, None).window.cancels == (Answer(2, "void-world"),)


@pytest.mark.parametrize("cancels", [1, 2, 3, 4])
def test_after_an_even_number_of_cancels_the_first_fusion_happens(cancels):
    start = position("rogue, 2 dark, lava", "2 void, lava", boards={1: "dust"})
    chain = ["cancel:void-world", "cancel:dark-world"] * 2
    state, events = play_and_watch(start, DESTROY, *chain[:cancels], "pass")
    happens = cancels % 2 == 0
    assert board(state, 1) == (() if happens else cards("dust"))
    assert (FusionSaved(0, "rogue-giant") in events) == happens


def test_each_cancel_tells_whose_card_it_answers():
    start = position("dust", "void", "dark")
    events = events_of(start, "fuse:dust-world", "cancel:void-world", "cancel:dark-world")
    assert events[1:3] == [
        Cancelled(1, "void-world", 0, "dust-world"),
        Cancelled(2, "dark-world", 1, "void-world"),
    ]


def test_a_window_opens_only_once():
    start = position("dust, dark", "void", "void")
    state = play(start, "fuse:dust-world", "1 cancel:void-world", "0 cancel:dark-world", "2 pass")
    assert (len(hand(state, 0)), interface.decision(state).kind) == (2, "turn")


def test_a_cancel_does_not_use_up_its_players_turn():
    state = play(position("dust", "void, twin"), "fuse:dust-world", "cancel:void-world")
    assert (asked(state), legal(state)[0]) == ((1,), "draw")


@pytest.mark.parametrize(
    "key", ["attract:drifter:deck", "attract:lava-world:1", "annihilate:drifter:1:dust-world"]
)
def test_attractions_their_effects_and_annihilations_cannot_be_cancelled(key):
    state = play(position("drifter, lava", "2 void", boards={1: "dust"}), key)
    assert (interface.decision(state).kind, legal(state, "cancel")) == ("turn", [])


@pytest.mark.parametrize("viewer", [0, 2, None])
def test_keeping_a_cancel_looks_the_same_as_having_none(viewer):
    moves = ["fuse:dust-world", "1 pass", "2 pass"]
    kept = position("dust", "void", "lava", deck="2 ocean, twin")
    none = position("dust", "twin", "lava", deck="2 ocean, void")
    assert story(kept, moves, viewer) == story(none, moves, viewer)


def test_a_cancelled_ocean_world_refuses_a_draw_shows_no_card_and_ends_the_turn():
    start = position("ocean, lava", "void", deck="3 hungry")
    moves = ["fuse:ocean-world", "cancel:void-world", "pass"]
    for made in (1, 2, 3):
        with pytest.raises(IllegalMove):
            play(start, *moves[:made], "0 draw")
    assert "hungry" not in repr(story(start, moves, 0))
    assert (play(start, *moves).deck, asked(play(start, *moves))) == (start.deck, (1,))


@pytest.mark.parametrize("viewer", [1, None])
def test_others_read_only_that_a_card_was_taken_from_the_deck(viewer):
    start, search = position("ringed", deck="twin, dust"), "fuse:ringed-giant"
    one = story(start, [search, "take:twin-giant"], viewer)
    assert one == story(start, [search, "take:dust-world"], viewer)
    assert one[-1][1][1:] == (DeckSearched(0), TookFromDeck(0))


def test_whoever_searches_the_deck_does_not_learn_its_order():
    moves = ["fuse:ringed-giant", "take:lava-world"]
    one, other = (
        position("ringed", deck=deck) for deck in ("twin, lava, dust", "dust, twin, lava")
    )
    assert story(one, moves, 0) == story(other, moves, 0)


@pytest.mark.parametrize("viewer", [2, None])
def test_bystanders_see_neither_hand_of_a_swap(viewer):
    told = story(position("twin, lava", "rogue", ""), ["fuse:twin-giant:1", "pass"], viewer)
    assert [card for card in ("lava", "rogue") if card in repr(told)] == []
