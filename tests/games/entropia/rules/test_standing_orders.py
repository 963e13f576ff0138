"""Standing orders. Seat 0 fuses, and seat 1 answers unless the test says otherwise."""

import pytest

from games.entropia import GAME
from games.entropia.rules import interface
from tests.games.entropia.positions import play, position

CANCEL = "cancel:void-world"
DESTROY = "fuse:rogue-giant:1:dust-world"
DEFENDING = pytest.mark.parametrize("order", ["defend", "stop-leader"])


def answer(order, state, *moves, seat=1):
    state = play(state, *moves)
    actions = interface.legal_actions(state, seat)
    assert actions
    action = interface.standing_answer(interface.view(state, seat), actions, order)
    return action and action.key


def fusing(key, boards):
    """Seat 0 holds the card that the key fuses, and all three seats hold a Void World."""
    card = key.split(":")[1].partition("-")[0]
    return position(f"{card}, void", "void, lava", "void, lava", boards=boards, discard="lava")


def test_the_defaults_come_first_ask_for_live_tables_and_defend_for_others():
    assert [order.key for order in GAME.standing_orders] == [
        "ask",
        "defend",
        "stop-leader",
        "never",
    ]


@pytest.mark.parametrize("held", ["void", "lava"])
def test_ask_me_asks_holders_and_others_alike(held):
    assert answer("ask", position("rogue", held, boards={1: "dust"}), DESTROY) is None


def test_never_cancel_passes_even_on_a_fusion_that_wins():
    start = position("hungry", "void", boards={0: "3 lava", 1: "dust"})
    assert answer("never", start, "fuse:hungry-giant:1:dust-world") == "pass"


@DEFENDING
@pytest.mark.parametrize(
    "key",
    [
        "fuse:storm-world:{}",
        "fuse:tidal-world:{}",
        "fuse:glass-world:{}",
        "fuse:twin-giant:{}",
        "fuse:frozen-world:{}:dust-world",
        "fuse:rogue-giant:{}:dust-world",
        "fuse:hungry-giant:{}:dust-world",
    ],
)
def test_defend_me_cancels_a_fusion_that_names_me_or_my_planet_and_not_another(order, key):
    start = fusing(key, {1: "dust", 2: "dust"})
    assert answer(order, start, key.format(1)) == CANCEL
    assert answer(order, start, key.format(2)) == "pass"


@DEFENDING
def test_defend_me_cancels_a_fusion_that_names_a_mass_on_my_board(order):
    start = fusing("fuse:dying-giant", {1: "dust", 2: "twin"})
    assert answer(order, start, "fuse:dying-giant:1") == CANCEL
    assert answer(order, start, "fuse:dying-giant:3") == "pass"


@DEFENDING
def test_defend_me_cancels_a_fusion_that_would_win_the_round(order):
    key = "fuse:hungry-giant:2:dust-world"
    assert answer(order, fusing(key, {0: "3 ocean", 2: "dust"}), key) == CANCEL


@DEFENDING
def test_defend_me_passes_at_once_without_a_cancel(order):
    assert answer(order, position("rogue", "lava", boards={1: "dust"}), DESTROY) == "pass"


@DEFENDING
@pytest.mark.parametrize(("held", "spent"), [("dark, void", "void"), ("dark", "dark")])
def test_void_world_is_spent_before_dark_world(order, held, spent):
    start = position("rogue", held, boards={1: "dust"})
    assert answer(order, start, DESTROY) == f"cancel:{spent}-world"


@DEFENDING
def test_defend_me_answers_a_cancel_only_to_stop_such_a_fusion_again(order):
    start = fusing(DESTROY, {1: "dust"})
    assert answer(order, start, DESTROY, f"2 {CANCEL}") == "pass"
    assert answer(order, start, DESTROY, f"2 {CANCEL}", f"0 {CANCEL}") == CANCEL
    assert answer(order, start, DESTROY, f"1 {CANCEL}", f"0 {CANCEL}", seat=2) == "pass"


@DEFENDING
@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("fuse:frozen-world:1:dust-world", CANCEL),
        ("fuse:rogue-giant:1:dust-world", CANCEL),
        ("fuse:hungry-giant:1:dust-world", CANCEL),
        ("fuse:dying-giant:1", CANCEL),
        ("fuse:storm-world:1", "pass"),
        ("fuse:dust-world", "pass"),
    ],
)
def test_defend_me_saves_my_fusion_only_if_it_takes_a_planet_off_a_board(order, key, expected):
    assert answer(order, fusing(key, {1: "dust"}), key, f"1 {CANCEL}", seat=0) == expected


@DEFENDING
def test_defend_me_never_stops_my_own_fusion(order):
    key = "fuse:dying-giant:1"
    start = fusing(key, {0: "3 dust"})
    assert answer(order, start, key, f"1 {CANCEL}", f"2 {CANCEL}", seat=0) == "pass"


@pytest.mark.parametrize(
    ("order", "planets", "expected"),
    [("stop-leader", 3, CANCEL), ("stop-leader", 2, "pass"), ("defend", 3, "pass")],
)
def test_only_stop_the_leader_cancels_any_fusion_by_a_player_with_three(order, planets, expected):
    key = "fuse:dust-world"
    assert answer(order, fusing(key, {0: f"{planets} ocean"}), key) == expected


def test_stop_the_leader_stops_the_leaders_fusion_again_but_does_not_save_it():
    key = "fuse:dust-world"
    start = fusing(key, {0: "3 ocean"})
    assert answer("stop-leader", start, key, f"2 {CANCEL}") == "pass"
    assert answer("stop-leader", start, key, f"2 {CANCEL}", f"0 {CANCEL}") == CANCEL


@pytest.mark.parametrize("order", ["defend", "stop-leader", "never"])
def test_no_order_plays_a_turn_or_makes_a_choice(order):
    assert answer(order, position("ocean"), seat=0) is None
    assert answer(order, position("ocean"), "fuse:ocean-world", seat=0) is None
