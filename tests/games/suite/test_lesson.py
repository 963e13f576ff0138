"""Each game's guided match, played through the referee."""

from collections import Counter

import pytest
from msgspec.structs import replace

from cardgames.matches.bots.opponents import character_of
from games.engine import referee
from games.engine.presenter.lessons import LEARNER
from games.engine.presenter.walkthrough import walk
from tests.games.suite.subjects import VERSIONS, label_of, subject_of

MOST_LETTERS_ON_A_PHONE = 160

pytestmark = pytest.mark.parametrize(
    "game", [game for game in VERSIONS if game.lesson], ids=label_of
)


def test_the_opening_holds_exactly_the_cards_of_a_legal_setup(game):
    subject, lesson = subject_of(game), game.lesson
    assert referee.setup_problems(game, lesson.setup) == []
    assert Counter(subject.census(lesson.opening)) == Counter(subject.cards_in_play(lesson.setup))


def test_the_learner_wins_with_the_last_move(game):
    *before, last = walk(game, game.lesson)
    assert last.sight.ending == referee.Ending("played", (1, 2))
    assert LEARNER in before[-1].sight.decision.seats


def test_each_move_says_what_to_tap_and_why(game):
    for step in game.lesson.steps:
        assert bool(step.action) == bool(step.task) == bool(step.why), step.idea


def test_each_step_fits_a_phone(game):
    names = {"rival": character_of(game.slug, "easy").name}
    for step in game.lesson.steps:
        for text in (step.idea, step.why):
            assert len((text + step.task) % names) <= MOST_LETTERS_ON_A_PHONE, text


def test_a_script_that_breaks_the_rules_is_refused(game):
    moves = tuple(step for step in game.lesson.steps if step.action)
    with pytest.raises(referee.IllegalMove):
        walk(game, replace(game.lesson, steps=moves[-1:]))
