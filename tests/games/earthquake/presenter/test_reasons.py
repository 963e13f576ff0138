import re

import pytest

from games.earthquake import GAME
from games.earthquake.presenter.reasons.forecast import forecast
from tests.games.earthquake.positions import legal, play, position
from tests.games.reasons import by_moves, cases, reason
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case


def second_play(hand, **rest):
    """The position after a first play that lays one Skeleton."""
    return play(position(f"skeleton, {hand}", **rest), "set:skeleton:1:0")


def warped(hand, **rest):
    return play(position(f"time-warp, {hand}", **rest), "special:time-warp")


CASES = cases(
    (
        position("3 wizard, 2 elf, goblin", scores=(91, 0)),
        {
            "set:wizard:3:0": "Wins the match: it scores 9 points and reaches 100.",
            "set:elf:2:0": "the hand can score the 9 points still needed",
            "set:elf:2:0 < set:wizard:3:0": "playing 3 Wizards would have reached 100",
        },
    ),
    (
        position("3 wizard, 2 elf, goblin", scores=(87, 0)),
        {
            "set:goblin:1:0 < set:elf:2:0": "playing 2 Elves first leads to 100 this turn",
        },
    ),
    (
        position("3 wizard, 2 elf, goblin, clone"),
        {
            "set:wizard:1:0": "Lays 1 Wizard as bait, and keeps 2 Wizards",
            "set:elf:2:1": "Makes a set of 3 Elves by cloning, for 9 points.",
            "set:goblin:1:0": "Scores 1 point, and still holds 3 Wizards",
            "set:wizard:3:0": "Scores 9 points with every Wizard in hand",
            "set:wizard:2:0 < set:wizard:3:0": "Splits the set: 3 Wizards together score 9, not 4.",
            "set:wizard:3:0 < set:wizard:3:1": "3 Wizards and 1 Clone score 16, not 9",
            "set:goblin:1:0 < set:elf:2:0": (
                "Holds the hand to 17 points this turn. Playing 2 Elves"
            ),
            "set:wizard:3:1 < set:wizard:3:0": "Spends 1 Clone to gain 7 points.",
            "set:wizard:3:0 < set:goblin:1:0": "nothing to score off, and leaves 3 Wizards for Bo",
        },
    ),
    (
        second_play("2 wizard, elf, goblin, prosper, earthquake", sets={1: "2 elf"}),
        {
            "set:elf:1:0": "Scores 3 points off 2 Elves that will be gone by next turn.",
            "set:goblin:1:0": "Sheds a lone Goblin, which gives Bo little to score off.",
            "special:prosper": "Scores 5 points, and adds nothing",
            "special:earthquake": "1 card that Bo could have scored off, and 2 that would have",
            "set:goblin:1:0 < set:elf:1:0": "Scores 1 point, where playing 1 Elf scores 3 points.",
            "special:earthquake < special:prosper": (
                "Scores nothing, where playing Prosper scores 5"
            ),
            "special:earthquake < set:elf:1:0": (
                "Clears 2 Elves off the table, instead of scoring 3"
            ),
            "set:wizard:2:0 < special:earthquake": "Leaves 3 cards for Bo to score off",
            "set:wizard:2:0 < set:elf:1:0": "and passes up 2 Elves on the table",
            "special:prosper < set:elf:1:0": "Passes up scoring off 2 Elves",
            "set:wizard:1:0 < set:goblin:1:0": "Breaks up 2 Wizards",
            "special:prosper < set:wizard:2:0": "Keeps 2 Wizards in hand, in place of new cards.",
            "special:prosper < set:goblin:1:0": "Spends Prosper, which would have scored as much",
        },
    ),
    (
        second_play("wizard, elf", seats=3, sets={1: "4 elf", 2: "3 wizard"}),
        {
            "set:wizard:1:0 < set:elf:1:0": "Scores 4 points, where playing 1 Elf scores 5 points.",
        },
    ),
    (
        second_play("wizard, elf", seats=3, sets={1: "3 elf", 2: "3 wizard"}),
        {
            "set:wizard:1:0 < set:elf:1:0": "Leaves 4 Wizards on the table for Bo to score off.",
        },
    ),
    (
        second_play("3 wizard, elf", scores=(0, 90)),
        {
            "set:wizard:3:0 < set:elf:1:0": "3 Wizards on the table: Bo can now win with 2 Wizards",
        },
    ),
    (
        second_play("wizard, elf", discard="8 elf"),
        {
            "set:wizard:1:0 < set:elf:1:0": "11 Wizards unseen, against 3 Elves",
        },
    ),
    (
        position("wizard, elf, earthquake, opportunity"),
        {
            "special:earthquake": "Sheds the Earthquake",
            "special:opportunity": "in time to build a larger set for the second play",
            "special:earthquake < set:elf:1:0": "Wastes the Earthquake on an empty table.",
            "set:elf:1:0 < special:opportunity": "Plays 1 Elf before Opportunity could draw",
            "set:elf:1:0 < set:wizard:1:0": "Nothing on the table sets the two moves apart.",
        },
    ),
    (
        position("wizard, earthquake, opportunity", sets={1: "2 elf"}),
        {
            "special:earthquake < set:wizard:1:0": "on Bo’s sets, which were about to leave",
            "special:opportunity < set:wizard:1:0": (
                "which scores nothing, before the hand needs it"
            ),
        },
    ),
    (
        second_play("2 wizard, opportunity, earthquake"),
        {
            "special:opportunity": "Draws new cards for next turn",
            "set:wizard:2:0 < special:opportunity": "Parts with 2 Wizards, when Opportunity",
            "special:earthquake < special:opportunity": "Spends the Earthquake on 1 card",
        },
    ),
    (
        second_play("2 wizard, 2 elf, time-warp"),
        {
            "special:time-warp": "so the hand can score 8 points this turn",
            "set:elf:2:0 < special:time-warp": "with it the hand scores 8 points, not 4 points",
            "special:time-warp < set:elf:2:0": "Spends Time Warp on a hand worth 8 points",
        },
    ),
    (
        second_play("wizard, opportunity, time-warp"),
        {
            "special:time-warp": "so Opportunity’s cards can be played too",
            "set:wizard:1:0 < special:time-warp": "Ends the turn with 1 Wizard, when Time Warp",
        },
    ),
    (
        warped("2 wizard, opportunity, time-warp"),
        {
            "special:opportunity": "that Time Warp lets be played at once",
            "special:time-warp": "Sheds a spare Time Warp",
            "end-turn": "Keeps 4 cards for next turn",
            "special:time-warp < end-turn": "Wastes a second Time Warp",
            "end-turn < set:wizard:2:0": "Ends the turn with 4 points still in hand",
            "end-turn < special:opportunity": "Passes over Opportunity",
        },
    ),
    (second_play("earthquake, elf"), {"special:earthquake": "Bo could have scored off."}),
    (
        position("2 wizard, 2 elf, opportunity"),
        {
            "special:opportunity < set:elf:2:0": "Spends a play on drawing, where playing 2 Elves",
        },
    ),
    (
        position("3 wizard, elf", scores=(91, 0)),
        {"set:elf:1:0 < set:wizard:3:0": "Puts off the win"},
    ),
    (warped("wizard, clone"), {"end-turn": "Keeps 1 Clone for a larger set next turn."}),
)


@pytest.mark.parametrize(("state", "moves", "words"), CASES, ids=by_moves)
def test_a_reason_names_what_matters(state, moves, words):
    assert words in reason(GAME, state, moves)


@pytest.mark.parametrize(
    "state",
    [
        position("2 wizard, 2 elf, opportunity"),
        second_play("2 wizard, 2 elf, opportunity, time-warp"),
    ],
)
def test_no_total_is_given_for_a_turn_that_can_still_play_what_it_draws(state):
    drawing = "special:time-warp" if state.plays_made else "special:opportunity"
    for key in set(legal(state)) - {drawing}:
        for moves in (f"{drawing} < {key}", f"{key} < {drawing}"):
            assert not re.search("[Tt]he hand (to|scores)|hand worth", reason(GAME, state, moves))


def test_a_chance_is_not_called_gone_while_the_second_play_can_take_it():
    state = position("2 wizard, elf", sets={1: "2 elf"})
    assert "passes up" not in reason(GAME, state, "set:wizard:2:0 < set:elf:1:0").lower()


def most_points(state):
    """By trying every way to finish the turn that draws no card."""
    keys = [key for key in legal(state) if key != "special:opportunity"]
    return max((points_after(state, key) for key in keys), default=0)


def points_after(state, key):
    after = play(state, key)
    rest = most_points(after) if after.turn == state.turn and after.plays_made else 0
    return after.players[state.turn].score - state.player.score + rest


def test_the_points_forecast_for_a_turn_are_the_most_that_the_rules_allow():
    states = [moment.position.state for moment in playout(Case(GAME, 2, ("long-game",))).moments]
    for state in states[:20]:
        if "time-warp" not in state.player.hand and not state.warped:
            view = GAME.rules.view(state, state.turn)
            for action in GAME.rules.legal_actions(state, state.turn):
                if action.key != "special:opportunity":
                    assert forecast(view, action).turn_points == points_after(state, action.key)
