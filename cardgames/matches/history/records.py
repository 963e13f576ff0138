"""Builds the record of a finished match, which anyone can verify."""

from collections.abc import Iterable
from typing import cast

from cardgames.matches.history.positions import setup_of
from cardgames.matches.models import Damaged, Match
from games.engine import records
from games.engine.records import Record, RecordedMove
from games.engine.referee import Ended, Ending


def moves_of(match: Match) -> list[RecordedMove]:
    rows = match.moves.order_by("number").values_list("seat", "action")
    return [RecordedMove(seat, key) for seat, key in rows if seat is not None]


def record_of(match: Match, moves: Iterable[RecordedMove]) -> Record | None:
    """The record for a player. `None` if damaged, running or sealed: it holds every secret."""
    return secret_record_of(match, moves) if match.is_revealed else None


def secret_record_of(match: Match, moves: Iterable[RecordedMove]) -> Record | None:
    """The record of an ended match, even a sealed one, for the server's own use. Never send it."""
    if not match.ended:
        return None
    places = tuple(seat.place for seat in match.seats.all() if seat.place)
    ending = Ending(cast(Ended, match.ended), places or None)
    try:
        return records.build(match.game, setup_of(match), match.seed, moves, ending)
    except (Damaged, ValueError):
        return None
