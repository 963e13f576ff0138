"""The searches of a review. They run in other processes, where Django is not set up."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from games import registry
from games.engine.records import Record
from games.engine.review.choices import Choice, choices_in
from games.engine.review.judge import Judgement, compare, judge


def judge_moves(record: Record, moves: Sequence[int], effort: float) -> list[Judgement]:
    game = registry.get(record.game, record.version)
    choices = islice(choices_in(game, record, moves), len(moves))
    return [judge(game, choice, effort) for choice in choices]


class Comparison(NamedTuple):
    """How a move that was tried stands beside two others. A gap within the noise is 0."""

    behind_best: float
    ahead_of_played: float
    """Below 0 if it is worse than the move that was played in the match."""


def compare_move(slug: str, version: int, choice: Choice, tried: str, best: str) -> Comparison:
    game = registry.get(slug, version)

    def gap(worse: str, better: str) -> float:
        judgement = compare(game, replace(choice, played=worse), better)
        return judgement.loss if judgement.grade else 0.0

    return Comparison(gap(tried, best), gap(choice.played, tried) or -gap(tried, choice.played))
