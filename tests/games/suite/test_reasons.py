"""What every game says of why a move is good, or worse than another."""

import re
from itertools import permutations

from games.engine import referee
from games.engine.presenter.interface import Reader, first_reason
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case
from tests.games.suite.twins import twins

MOST_LETTERS_ON_A_PHONE = 140
MOST_OF_A_TYPE = 2
"""Pairs grow as the square of the actions, so a position pairs only this many of each type."""


def reader_of(case, seat):
    return Reader(seat, tuple(f"Player {number + 1}" for number in range(case.seats)))


def pairs_of(actions):
    by_type = {}
    for action in actions:
        by_type.setdefault(type(action), []).append(action)
    return permutations([each for alike in by_type.values() for each in alike[:MOST_OF_A_TYPE]], 2)


def reasons(case, position, seat, reader=None):
    presenter, sight = case.game.presenter, referee.sight(case.game, position, seat)
    reader = reader or reader_of(case, seat)
    return [
        *(presenter.merit(sight.view, action, reader) for action in sight.actions),
        *(presenter.drawback(sight.view, *pair, reader) for pair in pairs_of(sight.actions)),
    ]


def test_every_action_and_pair_has_whole_sentences_that_anyone_may_read(case):
    said = {
        text
        for position, _, seat, _ in playout(case).highlights()[:-1]
        for text in reasons(case, position, seat)
    }
    assert [text for text in said if not re.fullmatch(r"[A-Z][^%]*\.", text)] == []
    assert [text for text in said if re.search(r"\b[Yy]our?\b|  | [.,]|^\. ", text)] == []
    assert [text for text in said if len(text) > MOST_LETTERS_ON_A_PHONE] == []


def test_no_sentence_is_shown_under_both_moves(game):
    case, presenter = Case(game, game.min_seats), game.presenter
    for position, _, seat, _ in playout(case).moments[:-1]:
        sight, reader = referee.sight(game, position, seat), reader_of(case, seat)
        for played, better in pairs_of(sight.actions):
            drawback = presenter.drawback(sight.view, played, better, reader)
            merit = presenter.merit(sight.view, better, reader)
            assert not set(drawback[:-1].split(". ")) & set(merit[:-1].split(". "))


def test_reasons_depend_on_no_hidden_card_and_not_on_who_reads(case):
    for viewer, moment, twin in twins(case):
        if viewer is not None and viewer == moment.seat and moment.position.number % 4 == 0:
            as_spectator = reasons(case, twin, viewer, reader_of(case, None))
            assert reasons(case, moment.position, viewer) == as_spectator


def test_few_reasons_are_generic(game):
    case = Case(game, game.min_seats)
    moments = playout(case).moments[:-1]
    said = [text for position, _, seat, _ in moments for text in reasons(case, position, seat)]
    assert said.count(first_reason([])) < len(said) / 10
