import pytest

from tests.games.solarcards.positions import play, position
from tests.games.solarcards.presenter.views import board_of


@pytest.mark.parametrize(
    ("table", "progress", "filled"),
    [
        ("io eris", "3 Planets to go", 0),
        ("earth mars>venus", "Ready for a Star", 3),
        ("io>earth mars", "1 Planet to go", 2),
    ],
)
def test_a_side_shows_how_far_it_is_from_a_star(table, progress, filled):
    side = board_of(position(f"titan | {table}")).sides[-1]
    assert (side.progress, sum(side.planets)) == (progress, filled)


def test_the_readers_side_comes_last_and_a_spectator_has_no_hand():
    state = position("io", "io", "io")
    assert [side.seat for side in board_of(state, 1).sides] == [2, 0, 1]
    assert board_of(state, None).hand is None


def test_cards_in_hand_say_what_they_need():
    held = board_of(position("sun eris io accretion")).hand.cards
    assert [button.reason for button in held] == [
        "Needs 3 Planets on your table.",
        "Needs 1 Moon on your table.",
        "",
        "Needs a Planet in your hand.",
    ]


def test_the_rest_after_an_attack_shows_to_all_and_explains_itself():
    state = position("io | titan", "deimos | phobos")
    state = play(state, "attack:titan:1:phobos", "summon:deimos")
    assert board_of(state, None).sides[0].conditions == ("Resting: no attack",)
    assert board_of(state).sides[-1].pairs[0].buttons[0].reason == "You attacked last turn."


def test_an_eclipse_shows_through_the_next_players_turn():
    state = play(position("eclipse io"), "anomaly:eclipse", "summon:io")
    assert board_of(state, 1).sides[0].conditions == ("Eclipse: safe",)


@pytest.mark.parametrize(
    ("seats", "near", "wide"),
    [(2, [0], [1, 0]), (3, [0], [0]), (4, [3, 0], [])],
)
def test_the_sides_lie_in_two_rows_with_the_readers_in_the_nearer(seats, near, wide):
    sides = board_of(position(*["io"] * seats)).sides
    assert [side.seat for side in sides if side.is_near] == near
    assert [side.seat for side in sides if side.is_wide] == wide


def test_points_show_long_before_the_cards_run_out():
    assert board_of(position("io | titan>earth eris | sun"), None).sides[0].score == 9


def test_a_seat_with_its_star_shows_no_points():
    state = play(position("vega | earth mars venus"), "summon:vega:earth+mars+venus")
    assert [side.score for side in board_of(state, None).sides] == [None, 0]


def test_only_the_searcher_is_shown_the_deck():
    state = play(position("gravity-lens | | io sun"), "anomaly:gravity-lens")
    assert [button.face.id for button in board_of(state).hand.tray] == ["sun", "io"]
    assert board_of(state, 1).hand.tray == ()
