"""A review judges a move only on what its seat knew."""

import dataclasses

import pytest

from games.engine import records
from games.engine.game import override
from games.engine.records import RecordedMove
from games.engine.referee import Ending
from games.engine.review.choices import choices_in
from games.engine.review.judge import judge
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case
from tests.games.suite.twins import twins

EFFORT = 0.001


def judgements_of_twins(game, case):
    """Reviews one move, in a match that starts from its position and in one from the twin."""
    played = playout(case)
    for pair in twins(case):
        if pair.viewer is not None and pair.viewer == pair.moment.seat:
            history = played.moments[: pair.position.number + 1]
            events = [event for moment in history for event in moment.events]
            moves = [RecordedMove(pair.viewer, pair.moment.action.key)]
            record = records.build(game, case.setup, played.seed, moves, Ending("cancelled", None))
            yield [review(game, each.state, events, record) for each in (pair.position, pair.twin)]


def review(game, state, events, record):
    rules = override(game.rules, start=lambda setup, chance: (state, events))
    game = dataclasses.replace(game, rules=rules)
    return [judge(game, choice, EFFORT) for choice in choices_in(game, record)]


@pytest.fixture(autouse=True)
def _one_stage(monkeypatch):
    monkeypatch.setattr("games.engine.search.STAGES", 1)


@pytest.mark.parametrize("seats", [2, 4])
def test_rearranging_the_cards_that_a_seat_could_not_see_changes_no_judgement(game, seats):
    pairs = list(judgements_of_twins(game, Case(game, seats)))
    assert any(one for one, _ in pairs)
    assert all(one == other for one, other in pairs)


def test_a_review_that_reached_the_true_state_would_be_caught(game):
    search = dataclasses.replace(
        game.expert_search,
        candidates=lambda view, actions: actions[:2],
        policy=lambda _, *asked: game.expert_search.policy(game.rules, *asked),
    )
    peeking = {"view": lambda state, seat: state, "sample": lambda state, events, chance: state}
    cheat = dataclasses.replace(game, expert_search=search, rules=override(game.rules, **peeking))
    assert any(one != other for one, other in judgements_of_twins(cheat, Case(game, 2)))
