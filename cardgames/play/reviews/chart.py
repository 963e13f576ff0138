"""Builds the graph of a seat's chance of winning, move by move, as that seat could know it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from cardgames.play.reviews.mistakes import Mistake, percent
from games.engine.records import Record
from games.engine.review.summary import SeatReview, final_chance

WIDTH = 300
HEIGHT = 100


class Point(NamedTuple):
    move: int
    chance: float


class Mark(NamedTuple):
    mistake: Mistake
    x: str
    y: str
    y_if_better: str


class ChanceChart(NamedTuple):
    line: str
    """The `points` of an SVG polyline."""
    area: str
    """The same for the polygon under it."""
    marks: list[Mark]
    """The costliest last, so that it is drawn on top."""
    description: str


def chance_chart(
    record: Record, review: SeatReview, mistakes: Sequence[Mistake], *, is_finished: bool
) -> ChanceChart:
    """Until the seat is finished, the line stops at its last judged move."""
    last = max(1, len(record.moves))
    points = [Point(0, 1 / record.setup.seats)]
    points += [Point(each.move, each.chance) for each in review.judgements]
    if is_finished:
        points.append(Point(last, final_chance(record, review)))
    line = " ".join(f"{_x(point.move, last)},{_y(point.chance)}" for point in points)
    area = f"0,{HEIGHT} {line} {_x(points[-1].move, last)},{HEIGHT}"
    marks = [_mark(mistake, last) for mistake in reversed(mistakes)]
    return ChanceChart(line, area, marks, _describe(points))


def _mark(mistake: Mistake, last: int) -> Mark:
    chance, loss = mistake.judgement.chance, mistake.judgement.loss
    return Mark(mistake, _x(mistake.move, last), _y(chance), _y(chance + loss))


def _x(move: int, last: int) -> str:
    return f"{WIDTH * move / last:.1f}"


def _y(chance: float) -> str:
    return f"{HEIGHT * (1 - chance):.1f}"


def _describe(points: Sequence[Point]) -> str:
    lowest, *_others, highest = sorted([*points, points[0]], key=lambda point: point.chance)
    return _(
        "It starts at %(first)d%% and ends at %(last)d%%. It is highest at move %(high_move)d, "
        "with %(high)d%%, and lowest at move %(low_move)d, with %(low)d%%."
    ) % {
        "first": percent(points[0].chance),
        "last": percent(points[-1].chance),
        "high_move": highest.move,
        "high": percent(highest.chance),
        "low_move": lowest.move,
        "low": percent(lowest.chance),
    }
