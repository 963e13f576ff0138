import pytest

from games.solarcards.presenter import interface
from games.solarcards.rules import interface as rules
from tests.games.solarcards.positions import play, position, told_to
from tests.games.solarcards.presenter.views import prompt_of, reader


def log(viewer, state, *keys):
    lines = (interface.narrate(event, reader(viewer)) for event in told_to(viewer, state, *keys))
    return [line for line in lines if line]


@pytest.mark.parametrize(
    ("mine", "keys", "prompt"),
    [
        ("io", [], "Your turn: summon a card"),
        ("io | titan", [], "Your turn: summon or attack"),
        ("sun | titan", [], "Your turn: attack with a card on your table"),
        ("sun", [], "You cannot act: discard a card"),
        ("sun | | io", ["discard:sun"], "Your turn: summon a card"),
        ("sun | | eris", ["discard:sun"], "Nothing can move: end your turn"),
        ("gravity-lens | | io", ["anomaly:gravity-lens"], "Take a card from your deck"),
        ("big-bang", ["anomaly:big-bang", "bury:hand"], "Big Bang: waiting for Omar"),
    ],
)
def test_the_prompt_asks_for_what_is_possible(mine, keys, prompt):
    assert prompt_of(play(position(mine, "rhea | phobos"), *keys)) == prompt


def test_the_log_tells_an_attack_from_each_side():
    state, key = position("io | ganymede", "io | mercury"), "attack:ganymede:1:mercury"
    attack = "Mercury (2,439 km) with Ganymede (2,631 km)."
    assert log(0, state, key) == [f"You destroyed Omar’s {attack}"]
    assert log(1, state, key) == [f"Mina destroyed your {attack}"]


def test_only_the_searcher_is_told_which_card_was_taken():
    state, keys = position("gravity-lens | | sun"), ("anomaly:gravity-lens", "take:sun")
    assert log(0, state, *keys)[-1] == "You took the Sun from the deck."
    assert log(1, state, *keys)[-1] == "Mina took a card from the deck."


def test_a_star_ends_ahead_on_the_chart_whatever_the_other_tables_hold():
    state = position("sun | earth mars venus", "io | earth mars venus saturn uranus")
    view = rules.view(play(state, "summon:sun:earth+mars+venus"), None)
    assert interface.scores(view) == (26, 25)
    assert [interface.result_text(view, seat) for seat in (0, 1)] == [
        "Summoned the Sun",
        "25 points",
    ]
    assert (
        interface.verdict(view, reader(1)) == "Mina sacrificed three Planets and summoned the Sun."
    )


def test_without_a_star_the_verdict_gives_the_best_score():
    view = rules.view(play(position("io", "| earth"), "summon:io"), None)
    assert interface.verdict(view, reader()).endswith("the best table scored 5 points.")
