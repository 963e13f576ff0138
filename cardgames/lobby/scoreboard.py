"""Says how a match stands, for its row on the home page. It reads only a spectator's view."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from cardgames.matches.models import Damaged, Match, Seat
from games.engine.encoding import decode_position
from games.engine.presenter.interface import Reader

MAX_SHOWN = 4


@dataclass(frozen=True)
class Score:
    name: str
    text: str
    is_ahead: bool
    """It has won, or leads a running match alone."""


def scoreboard(match: Match, seats: Sequence[Seat], reader: Reader) -> list[Score]:
    """The best few sides in order, always with the reader's. It makes no query.

    It is empty if the match was cancelled, or if its snapshot cannot be read.
    """
    if match.ended == Match.Ended.CANCELLED:
        return []
    try:
        return _read_scores(match, seats, reader)
    except (Damaged, msgspec.DecodeError, LookupError, ValueError):
        return []


def _read_scores(match: Match, seats: Sequence[Seat], reader: Reader) -> list[Score]:
    game = match.game
    position = decode_position(game, match.snapshot)
    if position.number != match.last_move:
        return []
    view = game.rules.view(position.state, None)
    scores = game.presenter.scores(view)
    ranks = [(seat.place or 0, seat.has_resigned, -scores[seat.number]) for seat in seats]
    order = sorted(range(len(seats)), key=ranks.__getitem__)
    leader = order[0] if ranks[order[0]] < ranks[order[1]] else None
    shown = order[:MAX_SHOWN]
    if reader.seat is not None and reader.seat not in shown:
        shown[-1] = reader.seat
    return [
        Score(
            name=reader.subject(number),
            text=game.presenter.result_text(view, number),
            is_ahead=number == leader or seats[number].place == 1,
        )
        for number in shown
    ]
