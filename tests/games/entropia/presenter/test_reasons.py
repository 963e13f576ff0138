import pytest

from games.entropia import GAME
from games.entropia.presenter.reasons.forecast import forecast
from tests.games.entropia.positions import play, position
from tests.games.reasons import by_moves, cases, reason
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case

THREE = "dust, ocean, twin"

CASES = cases(
    (
        position("hungry, lava", "dust", boards={0: THREE, 1: "drifter"}),
        {
            "attract:lava-world": "Fills the fourth orbit and wins the round.",
            "fuse:hungry-giant:1:drifter": "wins the round unless it is cancelled",
            "draw < attract:lava-world": "Passes up the round: attracting Lava World would",
            "fuse:hungry-giant:1:drifter < attract:lava-world": "Stakes the round on a fusion",
        },
    ),
    (position("lava", boards={0: THREE}, won=(1, 0)), {"attract:lava-world": "wins the match"}),
    (position("", boards={0: THREE}), {"draw": "Draws a card to attract as the fourth planet."}),
    (
        position("dying", "dust", boards={1: "2 ocean, dust"}),
        {"fuse:dying-giant:2": "Takes 2 planets from Bo"},
    ),
    (
        position("lava, hungry, dust", ""),
        {"attract:lava-world < attract:hungry-giant": "Uses up Lava World’s effect now"},
    ),
    (position("", deck=""), {"pass": "There is nothing to draw or to play."}),
    (
        position("rogue, lava, tidal", "dust", boards={1: THREE}),
        {
            "annihilate:rogue-giant:1:twin-giant": "Stops Bo from attracting a fourth planet",
            "fuse:rogue-giant:1:dust-world": (
                "Takes 1 planet from Bo, who was one move from winning"
            ),
            "attract:lava-world:1": "Empties Bo’s hand",
            "draw < annihilate:rogue-giant:1:twin-giant": "with Twin Giant there to annihilate",
            "draw < fuse:tidal-world:1": (
                "one move from winning the round. Fusing Tidal World stops"
            ),
            "draw < attract:lava-world:1": "Attracting Lava World stops that.",
            "fuse:tidal-world:1 < attract:lava-world:1": "Relies on a fusion to stop Bo",
            "attract:lava-world:1 < annihilate:lava-world:1:ocean-world": (
                "Leaves Bo with 3 planets"
            ),
        },
    ),
    (
        position("rogue, dust", "dust", "dust", boards={1: "lava", 2: THREE}),
        {
            "fuse:rogue-giant:2:dust-world < draw": "could have been left to Bo, who moves sooner",
        },
    ),
    (
        position("rogue, dust", "dust", "dust", boards={1: "lava", 2: "ocean, twin"}),
        {
            "fuse:rogue-giant:1:lava-world < fuse:rogue-giant:2:ocean-world": (
                "Aims at Bo, who has 1 planet, while Cy has 2 planets."
            ),
        },
    ),
    (
        position("dying, twin, dust", "dust", boards={0: "lava", 1: "ocean, ringed"}),
        {
            "fuse:dying-giant:3": (
                "Costs rivals 1 planet with one card, and its own side no planets."
            ),
            "fuse:dying-giant:2 < fuse:dying-giant:3": "it destroys 1 planet on its own side",
            "fuse:twin-giant:1 < draw": "it gives Bo 2 cards, and gets only 1 card",
            "fuse:twin-giant:1": "Comes away with 1 card, and leaves Bo with 2 cards.",
        },
    ),
    (
        position("hungry, frozen, rogue", "2 dust", boards={1: "drifter, lava"}),
        {
            "fuse:hungry-giant:1:drifter": "Gains planet 1 of 4, and leaves Bo with 1 planet.",
            "fuse:rogue-giant:1:drifter": "Destroys Bo’s Drifter, which leaves them 1 planet.",
            "fuse:frozen-world:1:drifter": "costs them a turn to attract it again",
            "annihilate:frozen-world:1:lava-world": (
                "Leaves Bo with 1 planet, and cannot be cancelled."
            ),
            "attract:rogue-giant": "Makes planet 1 of 4, with one too heavy to be seized.",
            "attract:hungry-giant < fuse:hungry-giant:1:drifter": "Passes up seizing Bo’s Drifter",
            "fuse:hungry-giant:1:drifter < attract:rogue-giant": "Gains its planet by a fusion",
            "draw < attract:rogue-giant": "attracting Rogue Giant would have made 1 of 4",
            "draw < fuse:rogue-giant:1:drifter": "fusing Rogue Giant would have left 1 planet",
            "fuse:frozen-world:1:drifter < fuse:rogue-giant:1:drifter": "Only sends Drifter back",
            "fuse:rogue-giant:1:drifter < annihilate:frozen-world:1:lava-world": "Uses a fusion",
            "attract:rogue-giant < draw": "it leaves 2 cards in hand, where drawing leaves 4",
            "attract:rogue-giant < attract:frozen-world": "keeping it. It can destroy a planet",
        },
    ),
    (
        position("ocean, lava", "dust", boards={0: "2 dust"}),
        {
            "attract:ocean-world": (
                "Makes planet 3 of 4 with 1 card left: a threat to win next turn."
            ),
            "draw < attract:ocean-world": "would have threatened to win next turn",
        },
    ),
    (
        position("ocean", "dust", boards={0: "2 dust"}),
        {
            "attract:ocean-world < draw": "no card to attract as the fourth planet",
        },
    ),
    (
        position("ocean", "dust"),
        {
            "draw": "Builds the hand up to 2 cards, and spends nothing.",
            "fuse:ocean-world": "Trades Ocean World for new cards",
            "attract:ocean-world < draw": "no card to stop a rival",
            "draw < fuse:ocean-world": "Draws one card blind, instead of playing Ocean World.",
        },
    ),
    (
        position("drifter, lava, storm, ember, ringed, glass", "3 dust", discard="rogue"),
        {
            "attract:drifter:deck": "replaces itself with another card",
            "attract:lava-world:1": "and costs Bo a card",
            "attract:storm-world": "Makes planet 1 of 4, and cannot be cancelled.",
            "fuse:storm-world:1": "Leaves Bo with 1 card",
            "fuse:glass-world:1": "Replaces itself with one of Bo’s cards",
            "fuse:ember-world": "the best card in the discard pile",
            "fuse:ringed-giant": "the best card in the deck",
            "attract:drifter:deck < attract:drifter:discard": "the discard pile offers Rogue Giant",
            "attract:drifter:discard < attract:drifter:deck": "Takes Rogue Giant in plain sight",
            "attract:ember-world < attract:drifter:deck": "Ends a card short",
            "attract:ember-world < attract:lava-world:1": "would also have cost Bo a card",
            "attract:storm-world < attract:ember-world": "a planet of mass 1 can be seized",
            "draw < fuse:storm-world:1": "Lets Bo keep 3 cards, where fusing Storm World would",
            "fuse:storm-world:1 < fuse:ember-world": (
                "Leaves only 5 cards in hand, where fusing Ember World leaves 6 cards."
            ),
            "fuse:ringed-giant < fuse:ember-world": "Spends Ringed Giant, instead of keeping it.",
        },
    ),
    (
        play(position("ringed", boards={1: "ocean, lava"}), "fuse:ringed-giant"),
        {
            "take:void-world": "It can cancel a fusion.",
            "take:dust-world < take:glass-world": "Takes Dust World, and passes over Glass World.",
            "take:glass-world": "Its mass can annihilate Bo’s Ocean World.",
            "take:lava-world < take:glass-world": "Glass World. It can take a rival’s best card.",
        },
    ),
    (
        play(position("ocean, rogue, void", deck="2 dust, lava"), "fuse:ocean-world"),
        {
            "discard:dust-world": "Gives up a spare: another Dust World stays in hand.",
            "discard:void-world": "Keeps another card of mass 1",
            "discard:lava-world": "Gives up Lava World, and keeps the rest of the hand.",
            "discard:void-world < discard:dust-world": "Throws away Void World. It can cancel",
        },
    ),
    (
        play(position("rogue", "void, dark", boards={1: "lava"}), "fuse:rogue-giant:1:lava-world"),
        {
            "cancel:void-world": "Stops Rogue Giant. That fusion costs Bo 1 planet.",
            "pass < cancel:void-world": "Allows Rogue Giant, which Void World could stop.",
            "cancel:dark-world < cancel:void-world": (
                "Spends Dark World, where the other cancel would"
            ),
        },
    ),
    (
        play(position("dust", "void"), "fuse:dust-world"),
        {
            "cancel:void-world": "Stops Dust World. That fusion takes Ada’s hand from 0 to 2",
            "cancel:void-world < pass": "Spends Void World to stop Dust World",
        },
    ),
    (play(position("dust", "lava"), "fuse:dust-world"), {"pass": "No card in hand can cancel."}),
    (
        play(position("dust", "void", boards={1: THREE}), "fuse:dust-world"),
        {
            "pass": "Keeps Void World to attract as the fourth planet.",
            "cancel:void-world < pass": "the only card left to attract as the fourth planet",
        },
    ),
    (
        play(position("dust", "void", boards={0: THREE}), "fuse:dust-world"),
        {
            "cancel:void-world": "gives Ada a card to attract as the fourth planet",
        },
    ),
    (
        play(position("twin, 2 dust", "void"), "fuse:twin-giant:1"),
        {
            "pass": "takes Bo’s hand from 1 to 2 cards",
        },
    ),
    (
        play(
            position("hungry", "void", boards={0: THREE, 1: "drifter"}),
            "fuse:hungry-giant:1:drifter",
        ),
        {
            "cancel:void-world": "That fusion wins Ada the round.",
        },
    ),
    (
        play(
            position("rogue, dark", "void, dust", boards={1: THREE}),
            "fuse:rogue-giant:1:dust-world",
            "cancel:void-world",
        ),
        {
            "cancel:dark-world": "go ahead after all. That fusion keeps Bo from a fourth planet",
            "pass < cancel:dark-world": (
                "Leaves Rogue Giant cancelled, which Dark World could undo."
            ),
            "cancel:dark-world < pass": "Spends Dark World to bring back Rogue Giant",
        },
    ),
)


@pytest.mark.parametrize(("state", "moves", "words"), CASES, ids=by_moves)
def test_a_reason_names_what_matters(state, moves, words):
    assert words in reason(GAME, state, moves)


def test_what_a_fusion_costs_a_seat_is_never_its_reason_to_allow_it():
    state = position("rogue", "void, dust", boards={1: THREE})
    state = play(state, "fuse:rogue-giant:1:dust-world")
    assert reason(GAME, state, "pass") == "Keeps Void World for later."
    assert "keeps Bo from" in reason(GAME, state, "cancel:void-world")
    assert "keeps Bo from" not in reason(GAME, state, "cancel:void-world < pass")


def test_what_a_fusion_costs_a_rival_is_a_reason_to_allow_it():
    state = position("rogue", "void", "dust", boards={2: THREE})
    state = play(state, "fuse:rogue-giant:2:dust-world")
    assert "keeps Cy from" in reason(GAME, state, "pass")
    assert "keeps Cy from" not in reason(GAME, state, "cancel:void-world")


def test_a_forecast_has_the_planets_and_hands_that_follow_if_nobody_cancels():
    for moment in playout(Case(GAME, 3)).moments[:60]:
        state = moment.position.state
        for action in () if state.pending else GAME.rules.legal_actions(state, state.turn):
            after = play(state, action.key)
            while after.pending:
                seat = GAME.rules.decision(after).seats[0]
                after = play(after, GAME.rules.legal_actions(after, seat)[0].key)
            expected = forecast(GAME.rules.view(state, state.turn), action)
            if not expected.wins:
                assert expected.planets == tuple(len(each.planets) for each in after.players)
                assert expected.hands == tuple(len(each.hand) for each in after.players)
