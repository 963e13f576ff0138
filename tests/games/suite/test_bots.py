"""What holds for every bot of every game. The search is given one tiny stage, to be quick."""

import dataclasses

import pytest

from games.engine import bots, referee, simulation
from games.engine.bots import EASY, EXPERT, HARD, NORMAL, RANDOM
from games.engine.chance import Chance, seed_from
from games.engine.game import override
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case
from tests.games.suite.trials import tally
from tests.games.suite.twins import twins


@pytest.fixture(autouse=True)
def _one_stage(monkeypatch):
    monkeypatch.setattr("games.engine.search.STAGES", 1)


def with_tiny_search(game, **changes):
    tiny = {
        name: dataclasses.replace(getattr(game, name), budget=1, **changes)
        for name in ("search", "expert_search")
    }
    return dataclasses.replace(game, **tiny)


def chance():
    return Chance(seed_from("bots"))


def questions(case):
    """The sight and the known events of the seat that moves at each highlight of a playout."""
    played = playout(case)
    for moment in played.highlights()[:-1]:
        sight = referee.sight(case.game, moment.position, moment.seat)
        yield sight, played.known_events(moment.seat, moment)


def answers_to_twins(game, case):
    """All that the bots and the advice say of a position, and of its twin."""
    for pair in twins(case):
        if pair.viewer is not None and pair.viewer == pair.moment.seat:
            events = playout(case).known_events(pair.viewer, pair.moment)
            sights = (referee.sight(game, each, pair.viewer) for each in (pair.position, pair.twin))
            yield [answers(game, sight, events) for sight in sights]


def answers(game, sight, events):
    moves = [bots.choose(game, bot, sight, events, chance()) for bot in bots.bot_names(game)]
    return moves, bots.advise(game, sight, events, chance())


def test_every_game_has_the_five_bots(game):
    assert bots.bot_names(game) == (RANDOM, EASY, NORMAL, HARD, EXPERT)


@pytest.mark.parametrize("seats", [2, 3])
def test_no_move_or_advice_depends_on_a_hidden_card(game, seats):
    pairs = list(answers_to_twins(with_tiny_search(game), Case(game, seats)))
    assert pairs
    assert all(one == other for one, other in pairs)


def test_a_search_that_reached_the_true_state_would_be_caught(game):
    peeking = {"view": lambda state, seat: state, "sample": lambda state, events, chance: state}
    cheat = dataclasses.replace(
        with_tiny_search(
            game,
            candidates=lambda view, actions: actions[:2],
            policy=lambda _, *asked: game.search.policy(game.rules, *asked),
        ),
        rules=override(game.rules, **peeking),
        bots={NORMAL: lambda view, actions, events, chance: actions[0]},
    )
    assert any(one != other for one, other in answers_to_twins(cheat, Case(game, 2)))


def test_advice_is_the_move_of_hard_whether_or_not_it_is_watched(game):
    for sight, events in questions(Case(game, 2)):
        asked = (with_tiny_search(game), HARD, sight, events)
        advice = bots.advise(with_tiny_search(game), sight, events, chance())
        assert advice.key == bots.choose(*asked, chance())
        assert advice.key == bots.choose(*asked, chance(), is_watched=False)
        assert 0 <= advice.chance_of_winning <= 1


@pytest.mark.parametrize("name", ["search", "expert_search"])
def test_a_search_is_told_only_legal_actions_and_a_chance_for_each_seat(case, name):
    rules, search = case.game.rules, getattr(case.game, name)
    for moment in playout(case).highlights()[:-1]:
        state, seat = moment.position.state, moment.seat
        actions = rules.legal_actions(state, seat)
        candidates = search.candidates(rules.view(state, seat), actions)
        assert 0 < len(candidates) == len(set(candidates) & set(actions))
        assert search.policy(rules, state, seat, chance()) in actions
        chances = search.win_chances(state)
        assert [0 <= each <= 1 for each in chances] == [True] * case.seats
        assert name == "expert_search" or sum(chances) == pytest.approx(1)


def test_easy_hard_and_expert_play_a_match_to_its_end(game):
    series = simulation.Series(with_tiny_search(game), (HARD, EASY, EXPERT), matches=1, seed=0)
    assert simulation.play_number(series, 0).record.ended == "played"


def test_easy_beats_random_play_and_loses_to_normal(game):
    assert tally(game, EASY, RANDOM, matches=40).wins[0] >= 24
    assert tally(game, NORMAL, EASY, matches=40).wins[0] >= 24
