import pytest

from tests.games.solarcards.positions import play, position
from tests.games.solarcards.presenter.views import board_of, offers_of


@pytest.mark.parametrize(
    ("mine", "step"),
    [
        ("saturn | io titan rhea", "Now tap 3 Moons on your table to sacrifice."),
        ("saturn | eris io", "Now tap 1 Dwarf Planet on your table to sacrifice."),
        (
            "saturn | eris io titan rhea",
            "Now tap 1 Dwarf Planet or 3 Moons on your table to sacrifice.",
        ),
        ("sun | earth mars venus", "Now tap 3 Planets on your table to sacrifice."),
        ("nebula | | | io", "Now tap a card from your graveyard to take back."),
        ("io", ""),
        ("saturn", ""),
    ],
)
def test_a_card_in_the_hand_says_what_to_tap_next(mine, step):
    assert board_of(position(mine)).hand.cards[0].next_step == step


def test_a_card_on_the_table_asks_for_a_target_and_later_for_a_card_to_defend():
    def steps(state):
        return [side.pairs[0].buttons[0].next_step for side in board_of(state).sides]

    state = position("rhea | titan io", "deimos | titan phobos")
    assert steps(state) == ["", "Now tap a glowing enemy card to destroy."]
    assert steps(play(state, "summon:rhea")) == ["", "Now tap the card that it will defend."]


def test_every_card_that_needs_a_target_says_so():
    state = position("accretion capture black-hole nebula mars io | titan | | rhea", "| phobos")
    needing = {offer.picks[0] for offer in offers_of(state).values() if offer.picks[1:]}
    board = board_of(state)
    buttons = (*board.hand.cards, *board.sides[-1].pairs[0].buttons)
    assert {button.pick for button in buttons if button.next_step} == needing


@pytest.mark.parametrize(
    ("mine", "keys", "step"),
    [
        ("io", [], "Tap a bright card in your hand."),
        ("sun", [], "Tap a card in your hand to discard it."),
        ("sun | titan", [], "Tap an attacker on your table."),
        ("io | titan", [], "Tap a card in your hand, or an attacker on your table."),
        ("big-bang io | titan", ["anomaly:big-bang"], "Tap “Your hand” or “Your table”."),
        ("gravity-lens | | io rhea", ["anomaly:gravity-lens"], "Tap the card that you want"),
    ],
)
def test_the_first_step_names_what_can_be_tapped(mine, keys, step):
    state = play(position(mine, "deimos | phobos"), *keys)
    assert board_of(state).hand.first_step.startswith(step)
