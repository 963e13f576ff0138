"""The part of a review that runs in the background process, where Django is not set up."""

from collections.abc import Sequence
from itertools import islice

from games import registry
from games.engine.records import Record
from games.engine.review.choices import choices_in
from games.engine.review.judge import Judgement, judge


def judge_moves(record: Record, moves: Sequence[int], effort: float) -> list[Judgement]:
    game = registry.get(record.game, record.version)
    choices = islice(choices_in(game, record, moves), len(moves))
    return [judge(game, choice, effort) for choice in choices]
