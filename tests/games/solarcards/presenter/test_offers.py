import re
from types import SimpleNamespace

import pytest

from games.solarcards import GAME
from tests.games.solarcards.positions import play, position
from tests.games.solarcards.presenter.views import board_of, offers_of, render
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case

SCENE = SimpleNamespace(nameplates=[None] * GAME.max_seats)
"""The nameplates are the site's, and hold nothing to pick."""


@pytest.mark.parametrize(
    ("players", "key", "label", "picks"),
    [
        (["moon"], "summon:moon", "Summon the Moon", "hand-moon"),
        (["eris | io"], "summon:eris:io", "Summon Eris · sacrifice Io", "hand-eris table-0-io"),
        (
            ["sun | earth mars venus"],
            "summon:sun:earth+mars+venus",
            "Summon the Sun and win · sacrifice Earth, Mars and Venus",
            "hand-sun table-0-earth table-0-mars table-0-venus",
        ),
        (
            ["| ganymede", "deimos | mercury"],
            "attack:ganymede:1:mercury",
            "Destroy Omar’s Mercury with Ganymede · 2,631 km beats 2,439",
            "table-0-ganymede table-1-mercury",
        ),
        (["sun | | io"], "discard:sun", "Discard the Sun · draw 1", "hand-sun"),
        (["sun"], "discard:sun", "Discard the Sun", "hand-sun"),
        (
            ["black-hole | io", "deimos | io"],
            "anomaly:black-hole:1:io",
            "Play Black Hole · destroy Omar’s Io",
            "hand-black-hole table-1-io",
        ),
        (
            ["nebula | | | io"],
            "anomaly:nebula:io",
            "Play Nebula · take back Io",
            "hand-nebula tray-io",
        ),
    ],
)
def test_an_offer_names_its_result_and_starts_from_the_card(players, key, label, picks):
    offer = offers_of(position(*players))[key]
    assert (offer.label, " ".join(offer.picks)) == (label, picks)


def test_an_attack_by_slingshot_shows_the_tripled_radius():
    state = play(position("slingshot | io", "deimos | mars"), "anomaly:slingshot")
    assert offers_of(state)["attack:io:1:mars"].label.endswith("with Io · 5,466 km beats 3,390")


def test_a_defender_that_moves_names_the_card_that_it_leaves():
    state = play(position("moon | io>mars venus"), "summon:moon")
    label = offers_of(state)["defend:io:venus"].label
    assert label == "Defend Venus with Io · leave Mars undefended"


@pytest.mark.parametrize(("other", "cost"), [("io", " · give up your second action"), ("sun", "")])
def test_a_move_says_that_it_gives_up_a_second_action_that_could_be_taken(other, cost):
    state = position(f"time-dilation moon {other} | titan")
    offers = offers_of(play(state, "anomaly:time-dilation", "summon:moon"))
    assert offers["end-turn"].label == f"End turn{cost}"
    assert offers["defend:moon:titan"].label == f"Defend Titan with the Moon{cost}"


def test_playing_the_last_card_of_all_says_that_the_match_ends():
    label = offers_of(position("io", "| titan"))["summon:io"].label
    assert label == "Summon Io · the match ends with this turn"


def test_like_cards_of_two_players_and_each_way_to_pay_for_a_star_have_their_own_labels():
    state = position("sun black-hole | earth mars venus saturn", "| io", "| io")
    labels = [offer.label for offer in offers_of(state).values()]
    assert len(set(labels)) == len(labels) == 14


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_pick_is_one_button_and_only_unusable_cards_have_reasons(seats):
    for now, _, seat, _ in playout(Case(GAME, seats)).moments[:-1]:
        board = board_of(now.state, seat)
        page = render("board", board=board, scene=SCENE) + render("hand", board=board)
        drawn, offers = re.findall(r'data-pick="([^"]+)"', page), offers_of(now.state, seat)
        assert len(drawn) == len(set(drawn))
        assert {pick for offer in offers.values() for pick in offer.picks} <= set(drawn)
        if seat == now.state.turn.seat:
            usable = {offer.picks[0] for offer in offers.values() if offer.picks}
            own = [button for pair in board.sides[-1].pairs for button in pair.buttons]
            for button in (*board.hand.cards, *own):
                assert bool(button.reason) != (button.pick in usable)
