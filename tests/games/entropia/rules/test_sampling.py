"""Samples keep what the viewer, seat 0, is certain of, and nothing that it only used to know."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.engine.chance import Chance
from games.engine.contract import known_to
from games.entropia import GAME
from games.entropia.rules import interface
from games.entropia.rules.cards import in_order
from games.entropia.rules.events import RoundStarted
from games.entropia.rules.known_cards import KnownCards, known_cards_from
from tests.games.entropia.positions import SEED, cards, hand, play_and_watch, position
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case

GLANCE = ("fuse:glass-world:1", "pass", "pass", "take:dust-world")


def samples(start, *moves):
    state, events = play_and_watch(start, *moves)
    view, known, chance = interface.view(state, 0), known_to(0, events), Chance(SEED)
    return [interface.sample(view, known, chance) for _ in range(40)]


def always_held(seat, start, *moves):
    first, *others = (Counter(hand(sample, seat)) for sample in samples(start, *moves))
    for other in others:
        first &= other
    return in_order(first.elements())


def test_unseen_cards_vary():
    assert always_held(1, position("dust", "2 twin, void")) == ()


def test_a_card_taken_from_the_discard_pile_stays_in_that_hand():
    start = position("", "drifter, 2 lava", discard="twin", turn=1)
    assert always_held(1, start, "attract:drifter:discard") == cards("twin")


def test_a_returned_planet_stays_in_that_hand_until_it_is_played():
    start = position("frozen", "3 lava", boards={1: "twin"})
    moves = ("fuse:frozen-world:1:twin-giant", "pass")
    assert always_held(1, start, *moves) == cards("twin")
    assert always_held(1, start, *moves, "attract:twin-giant") == ()


def test_a_hand_seen_by_glass_world_is_remembered():
    start = position("glass", "dust, void, twin", "3 lava")
    assert always_held(1, start, *GLANCE, "draw") == cards("void, twin")


def test_a_hand_given_away_by_twin_giant_is_remembered():
    start = position("twin, void, dying", "3 lava")
    assert always_held(1, start, "fuse:twin-giant:1", "pass") == cards("void, dying")


def test_a_known_hand_is_followed_through_a_swap_between_others():
    start = position("glass", "dust, void, twin", "3 lava")
    moves = (*GLANCE, "fuse:twin-giant:2", "pass", "pass")
    assert (always_held(1, start, *moves), always_held(2, start, *moves)) == ((), cards("void"))


def test_a_card_stolen_from_the_viewer_stays_with_the_thief():
    start = position("twin", "tidal, 2 lava", turn=1)
    assert always_held(1, start, "fuse:tidal-world:0", "pass") == cards("twin")


def test_an_unseen_theft_leaves_certain_only_what_cannot_have_gone():
    start = position("glass", "dust, 2 twin", "tidal, 2 lava")
    moves = (*GLANCE, "draw", "fuse:tidal-world:1", "pass", "pass")
    assert (always_held(1, start, *moves), always_held(2, start, *moves)) == (cards("twin"), ())


def test_an_unseen_theft_of_the_only_card_is_followed():
    start = position("glass", "dust, void, twin", "tidal, 2 lava")
    moves = (*GLANCE, "attract:void-world", "fuse:tidal-world:1", "pass", "pass")
    assert always_held(2, start, *moves) == cards("twin")


def test_searching_the_deck_tells_a_single_opponents_hand():
    start = position("ringed", "void, 2 twin")
    moves = ("fuse:ringed-giant", "pass", "take:dust-world", "draw")
    assert always_held(1, start, *moves) == cards("void, 2 twin")


def test_after_a_reshuffle_the_deck_holds_only_what_was_discarded():
    start = position("", "3 lava", discard="twin, 2 dying", turn=1)
    start = replace(start.add_to_hand(1, *start.deck), deck=())
    drawable = {card for sample in samples(start, "draw") for card in sample.deck}
    assert drawable == set(cards("twin, dying"))


def test_a_new_round_forgets_the_last():
    start = position("frozen, void", "3 lava", boards={0: "3 dust", 1: "twin"})
    moves = ("fuse:frozen-world:1:twin-giant", "pass", "draw", "attract:void-world")
    assert always_held(1, start, *moves) == ()


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_whatever_is_remembered_is_true(seats):
    match, remembered = playout(Case(GAME, seats)), 0
    for viewer in range(seats):
        memory = KnownCards(seats)
        for moment in match.moments:
            told, state = known_to(viewer, moment.events), moment.position.state
            if any(isinstance(event, RoundStarted) for event in told):
                memory, told = known_cards_from(seats, told), ()
            for event in told:
                memory.note(event)
            for known, player in zip(memory.hands, state.players, strict=True):
                assert not known or Counter(known) <= Counter(player.hand)
            assert memory.drawable is None or Counter(state.deck) <= Counter(memory.drawable)
            assert in_order(memory.hands[viewer]) == hand(state, viewer)
            remembered += sum(map(len, memory.hands)) - len(hand(state, viewer))
    assert remembered
