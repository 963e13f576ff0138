from msgspec.structs import replace

from games.earthquake.rules import interface
from games.earthquake.rules.cards import in_order
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from tests.games.earthquake.positions import play_and_watch, position


def samples(state, events, seat):
    view, known = interface.view(state, seat), known_to(seat, events)
    return [interface.sample(view, known, Chance(seed_from("sample"), run)) for run in range(20)]


def test_samples_differ_in_what_the_viewer_cannot_see():
    invented = samples(position("7 elf", "7 goblin"), (), seat=0)
    assert len({state.players[1].hand for state in invented}) > 15


def test_clones_shown_by_running_out_of_plays_stay_in_that_hand():
    state, events = play_and_watch(position("5 elf, 2 clone"), "set:elf:5:0")
    assert {each.players[0].hand.count("clone") for each in samples(state, events, 1)} == {2}


def test_shown_clones_are_forgotten_once_played():
    turns = ("set:elf:5:0", "set:skeleton:1:0", "set:skeleton:1:0", "set:skeleton:1:1")
    state, events = play_and_watch(position("5 elf, 2 clone"), *turns)
    assert {each.players[0].hand.count("clone") for each in samples(state, events, 1)} == {1}


def test_after_a_reshuffle_the_draw_pile_holds_only_what_went_into_it():
    state = position("7 elf", "3 goblin, 2 prosper, 2 clone")
    state = replace(state, draw_pile=(), discard_pile=state.draw_pile)
    state, events = play_and_watch(state, "set:elf:1:0", "set:elf:1:0")
    for invented in samples(state, events, seat=0):
        assert in_order(invented.draw_pile) == in_order(state.draw_pile)
        assert invented.players[1].hand == state.players[1].hand
