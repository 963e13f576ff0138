import pytest

from games.engine import referee
from games.solarcards import GAME
from tests.games.solarcards.positions import play, position
from tests.games.solarcards.presenter.views import offers_of
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case


@pytest.mark.parametrize(
    ("players", "before", "key", "label"),
    [
        (["io | titan"], [], "summon:io", "Summon and end turn"),
        (["| titan io", "rhea | moon"], [], "attack:titan:1:moon", "Destroy and end turn"),
        (["io | titan rhea moon"], ["summon:io"], "defend:titan:io", "Defend and end turn"),
        (["io | titan>rhea"], ["summon:io"], "stand:titan", "Stand and end turn"),
        (
            ["time-dilation io rhea | titan"],
            ["anomaly:time-dilation", "summon:io"],
            "summon:rhea",
            "Summon and end turn",
        ),
    ],
)
def test_a_play_can_end_the_turn_in_the_same_press(players, before, key, label):
    follow_up = offers_of(play(position(*players), *before))[key].follow_up
    assert (follow_up.key, follow_up.label) == ("end-turn", label)


@pytest.mark.parametrize(
    ("players", "before", "key"),
    [
        pytest.param(["io"], [], "summon:io", id="the turn ends by itself"),
        pytest.param(["sun | earth mars | io", "| jupiter"], [], "discard:sun", id="it draws"),
        pytest.param(["gravity-lens | io rhea | moon"], [], "anomaly:gravity-lens", id="a choice"),
        pytest.param(["eclipse moon | io rhea"], [], "anomaly:eclipse", id="the action is to come"),
        pytest.param(["sun | earth mars venus io"], [], "summon:sun:earth+mars+venus", id="a win"),
        pytest.param(["io | titan", "| rhea"], [], "summon:io", id="the last turn"),
        pytest.param(
            ["time-dilation io rhea | titan"],
            ["anomaly:time-dilation"],
            "summon:io",
            id="a second action is to come",
        ),
    ],
)
def test_other_plays_cannot(players, before, key):
    assert offers_of(play(position(*players), *before))[key].follow_up is None


@pytest.mark.parametrize("options", [(), ("professional",)])
def test_it_is_offered_just_where_only_moving_cards_would_be_left(options):
    played = playout(Case(GAME, 2, options))
    for now, _, seat, _ in played.moments[:-1]:
        for key, offer in offers_of(now.state, seat).items():
            after, events = referee.play(GAME, now, played.seed, seat, key)
            is_left = after.state.turn.phase == "move" and after.state.turn.is_under_way
            is_left &= not any(type(event).__name__ == "TurnBegan" for event in events)
            is_left &= key.startswith(("summon", "attack", "defend", "stand"))
            if offer.follow_up:
                assert is_left, key
                ended, _ = referee.play(GAME, after, played.seed, seat, offer.follow_up.key)
                assert not referee.ending(GAME, ended)
            elif is_left:
                assert "match ends" in offer.label or now.state.turn.anomaly == "time-dilation"
