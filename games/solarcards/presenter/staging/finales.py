"""The beats that end a match: a Star blazes, or the tables' points are compared."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.contract import Event
from games.engine.presenter.staging import Beat, Mark, Picture
from games.engine.text.translation import pgettext
from games.solarcards.presenter.faces import face
from games.solarcards.presenter.names import in_sentence
from games.solarcards.presenter.offers import table_pick
from games.solarcards.rules.events import Scored, Won

SMALLEST_SCALE = 0.4


class Tally(Struct, frozen=True):
    """One seat's points, drawn as a world of that size."""

    seat: int
    points: int
    scale: str
    is_best: bool


def beats(event: Event) -> tuple[Beat, ...]:
    match event:
        case Won(seat, star):
            caption = pgettext("caption", "Summoned %(card)s") % {"card": in_sentence(star)}
            return (
                Beat(600, (Mark(table_pick(seat, star), "sc-igniting"),), caption, seat),
                Beat(2000, (Picture("star", face(star)),), caption, seat, "score"),
            )
        case Scored(scores):
            caption = pgettext("caption", "No cards left: points decide")
            return (
                Beat(900, (Mark("points"),), caption),
                Beat(2000, (Picture("tallies", _tallies(scores)),), caption, sound="score"),
            )
    return ()


def _tallies(scores: Sequence[int]) -> tuple[Tally, ...]:
    best = max(scores)
    step = (1 - SMALLEST_SCALE) / max(best, 1)
    return tuple(
        Tally(seat, points, f"{SMALLEST_SCALE + points * step:.2f}", points == best)
        for seat, points in enumerate(scores)
    )
