"""The moves that an update stages, as `templates/play/beats.html` draws them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgames.matches.staging import beats_of
from cardgames.matches.updates import Entry
from games.engine.game import AnyGame
from games.engine.staging import Beat


class StagedMove(NamedTuple):
    number: int
    beats: Sequence[Beat]


def staged_moves(game: AnyGame, entries: Iterable[Entry], seat: int | None) -> list[StagedMove]:
    moves = (StagedMove(entry.number, beats_of(game, entry.events, seat)) for entry in entries)
    return [move for move in moves if move.beats]
