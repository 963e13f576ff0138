"""The chart of how a finished match went: a line for each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardgames.matches.history.positions import replay
from cardgames.matches.models import Damaged, Match

WIDTH = 300
HEIGHT = 100
MOST_POINTS = 120


@dataclass(frozen=True)
class Race:
    top: int
    lines: list[str]
    """For each seat, the `points` of an SVG polyline."""


def race_of(match: Match) -> Race | None:
    """`None` if nobody scored, or if the moves are damaged."""
    try:
        return _race(match)
    except Damaged:
        return None


# Every page at a match asks as it ends, and a finished match never changes.
@lru_cache(maxsize=64)
def _race(match: Match) -> Race | None:
    game = match.game
    scores = [game.presenter.scores(game.rules.view(p.state, None)) for p in replay(match)]
    top = max(map(max, scores))
    if top <= 0:
        return None
    step = -(-len(scores) // MOST_POINTS)
    shown = [*scores[:-1:step], scores[-1]]
    return Race(top, [_line(series, top) for series in zip(*shown, strict=True)])


def _line(series: Sequence[int], top: int) -> str:
    gap = WIDTH / max(1, len(series) - 1)
    return " ".join(
        f"{index * gap:.1f},{HEIGHT - score * HEIGHT / top:.1f}"
        for index, score in enumerate(series)
    )
