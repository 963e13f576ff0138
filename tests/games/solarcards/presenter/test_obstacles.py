import pytest

from games.solarcards import GAME
from games.solarcards.presenter.obstacles import why_not_attack, why_not_move, why_not_play
from games.solarcards.rules import interface
from games.solarcards.rules.actions import Attack, Defend, PlayAnomaly, Stand, Summon
from games.solarcards.rules.tableau import cards_on
from tests.games.solarcards.positions import play, position
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case

START = position("sun io nebula eclipse time-dilation | titan>mars rhea puck", "| dione mimas")
ACTED = play(START, "summon:io")
MOVED = play(ACTED, "stand:titan")


@pytest.mark.parametrize(
    ("why_not", "state", "card", "obstacle"),
    [
        (why_not_play, START.with_turn(seat=1), "io", "not-your-turn"),
        (why_not_play, START.with_turn(phase="big-bang"), "io", "choice-pending"),
        (why_not_play, START, "sun", "needs-sacrifice"),
        (why_not_play, START, "nebula", "nothing-to-act-on"),
        (why_not_play, play(START, "anomaly:eclipse"), "time-dilation", "anomaly-played"),
        (why_not_play, ACTED, "eclipse", "too-late-for-anomaly"),
        (why_not_play, ACTED, "sun", "action-taken"),
        (why_not_attack, START, "titan", "defending"),
        (why_not_attack, START, "mars", "defended"),
        (why_not_attack, START, "puck", "too-small"),
        (why_not_attack, START.with_player(0, resting=True), "rhea", "resting"),
        (why_not_attack, START.with_player(1, eclipsed=True), "rhea", "no-target"),
        (
            why_not_attack,
            play(START, "anomaly:time-dilation", "attack:rhea:1:dione"),
            "rhea",
            "already-attacked",
        ),
        (why_not_move, START, "rhea", "action-first"),
        (why_not_move, ACTED, "mars", "defended"),
        (why_not_move, MOVED, "titan", "already-moved"),
        (why_not_move, play(position("io | titan>mars"), "summon:io"), "io", "nothing-to-defend"),
    ],
)
def test_an_obstacle_names_the_rule_that_is_in_the_way(why_not, state, card, obstacle):
    assert why_not(interface.view(state, 0), card) == obstacle


@pytest.mark.parametrize("options", [(), ("professional",)])
def test_a_card_has_an_obstacle_exactly_when_no_action_uses_it(options):
    for moment in playout(Case(GAME, 4, options)).moments[:-1]:
        view = interface.view(moment.position.state, moment.seat)
        actions = interface.legal_actions(moment.position.state, moment.seat)
        tabled = cards_on(view.players[moment.seat].table)
        for why_not, cards, uses in [
            (why_not_play, view.hand, Summon | PlayAnomaly),
            (why_not_attack, tabled, Attack),
            (why_not_move, tabled, Defend | Stand),
        ]:
            used = {getattr(act, "defender", act.card) for act in actions if isinstance(act, uses)}
            assert {card for card in cards if why_not(view, card) is None} == used
