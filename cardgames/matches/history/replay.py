"""Gives the position after any move of a finished match, from cached checkpoints."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from cardgames.common.refusals import Refused
from cardgames.matches.history.positions import (
    MOVES_BETWEEN_CHECKPOINTS,
    SITE_EVENTS,
    Events,
    events_of,
    replay_steps,
)
from cardgames.matches.history.records import moves_of
from cardgames.matches.models import Match
from games.engine import referee
from games.engine.game import AnyGame
from games.engine.records import RecordedMove
from games.engine.referee import Position, UsedHint

CACHED_REPLAYS = 16


@dataclass(frozen=True)
class Replay:
    """A finished match's moves, events and checkpoints. It holds every secret of the match."""

    game: AnyGame
    seed: str
    moves: tuple[RecordedMove, ...]
    events: tuple[Events, ...]
    """For the deal, and then for each move."""
    checkpoints: tuple[Position[Any], ...]
    """The position at the deal, and then after every `MOVES_BETWEEN_CHECKPOINTS` moves."""
    is_cancelled: bool

    @property
    def last_move(self) -> int:
        return len(self.events) - 1

    @cached_property
    def hinted_moves(self) -> list[list[int]]:
        """For each seat, the numbers of the moves that it took a hint for."""
        numbered = list(enumerate(self.events))
        seats = range(self.checkpoints[0].seats)
        return [
            [number for number, events in numbered if UsedHint(seat) in events] for seat in seats
        ]

    def position_after(self, number: int) -> Position[Any]:
        position = self.checkpoints[number // MOVES_BETWEEN_CHECKPOINTS]
        for move in self.moves[position.number : number]:
            position, _events = referee.play(self.game, position, self.seed, move.seat, move.action)
        return replace(position, cancelled=self.is_cancelled and number == self.last_move)


def check_ended(match: Match) -> None:
    if not match.ended:
        raise Refused(_("This match is under way. Its replay and its record open when it ends."))


def replay_of(match: Match) -> Replay:
    """The cached replay. Refuses a running match, and raises `Damaged` if its moves are."""
    check_ended(match)
    return _build_replay(match)


# A match hashes by its id, and its moves never change once it has ended.
@lru_cache(maxsize=CACHED_REPLAYS)
def _build_replay(match: Match) -> Replay:
    stored, events, checkpoints = dict(events_of(match)), [], []
    for position, happened in replay_steps(match):
        stored_events = stored.get(position.number, ())
        events.append((*(e for e in stored_events if isinstance(e, SITE_EVENTS)), *happened))
        if position.number % MOVES_BETWEEN_CHECKPOINTS == 0:
            checkpoints.append(position)
    moves, is_cancelled = tuple(moves_of(match)), match.ended == Match.Ended.CANCELLED
    return Replay(match.game, match.seed, moves, tuple(events), tuple(checkpoints), is_cancelled)
