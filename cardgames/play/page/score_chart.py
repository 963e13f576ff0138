"""Builds the chart of a finished match's scores, move by move, with a line for each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardgames.matches.history.positions import all_positions
from cardgames.matches.models import Damaged, Match

WIDTH = 300
HEIGHT = 100
MAX_POINTS = 120


@dataclass(frozen=True)
class ScoreChart:
    top: int
    lines: list[str]
    """For each seat, the `points` of an SVG polyline."""


def score_chart_of(match: Match) -> ScoreChart | None:
    """The match's chart, or `None` if nobody scored or its moves are damaged."""
    try:
        return _build_chart(match)
    except Damaged:
        return None


# Cached, since every open page asks for it as the match ends, and a finished match never changes.
@lru_cache(maxsize=64)
def _build_chart(match: Match) -> ScoreChart | None:
    game = match.game
    scores = [game.presenter.scores(game.rules.view(p.state, None)) for p in all_positions(match)]
    top = max(map(max, scores))
    if top <= 0:
        return None
    step = -(-len(scores) // MAX_POINTS)
    shown = [*scores[:-1:step], scores[-1]]
    return ScoreChart(top, [_line(series, top) for series in zip(*shown, strict=True)])


def _line(series: Sequence[int], top: int) -> str:
    gap = WIDTH / max(1, len(series) - 1)
    return " ".join(
        f"{index * gap:.1f},{HEIGHT - score * HEIGHT / top:.1f}"
        for index, score in enumerate(series)
    )
