"""A finished match, wound so that any of its moves can be reached at once."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from cardgames.common.refusals import Refused
from cardgames.matches.history.positions import NOT_FROM_THE_RULES, Events, events_of, steps_of
from cardgames.matches.history.records import moves_of
from cardgames.matches.models import Match
from games.engine import referee
from games.engine.game import AnyGame
from games.engine.records import RecordedMove
from games.engine.referee import Position, UsedHint

MOVES_BETWEEN_STILLS = 16
REELS_KEPT = 16


@dataclass(frozen=True)
class Replay:
    """It holds every secret of its match."""

    game: AnyGame
    seed: str
    moves: tuple[RecordedMove, ...]
    events: tuple[Events, ...]
    """For the deal, and then for each move."""
    stills: tuple[Position[Any], ...]
    """The position at the deal, and then after every `MOVES_BETWEEN_STILLS` moves."""
    is_cancelled: bool

    @property
    def last_move(self) -> int:
        return len(self.events) - 1

    @cached_property
    def hinted(self) -> list[list[int]]:
        """For each seat, the moves that it took a hint for."""
        told = list(enumerate(self.events))
        seats = range(self.stills[0].seats)
        return [[number for number, events in told if UsedHint(seat) in events] for seat in seats]

    def position_after(self, number: int) -> Position[Any]:
        position = self.stills[number // MOVES_BETWEEN_STILLS]
        for move in self.moves[position.number : number]:
            position, _events = referee.play(self.game, position, self.seed, move.seat, move.action)
        return replace(position, cancelled=self.is_cancelled and number == self.last_move)


def check_ended(match: Match) -> None:
    if not match.ended:
        raise Refused(_("This match is under way. Its replay and its record open when it ends."))


def replay_of(match: Match) -> Replay:
    """Refuses a running match, and raises `Damaged` if the moves cannot be replayed."""
    check_ended(match)
    return _wind(match)


# A match hashes by its id, and its moves never change once it has ended.
@lru_cache(maxsize=REELS_KEPT)
def _wind(match: Match) -> Replay:
    stored, events, stills = dict(events_of(match)), [], []
    for position, happened in steps_of(match):
        told = stored.get(position.number, ())
        events.append((*(e for e in told if isinstance(e, NOT_FROM_THE_RULES)), *happened))
        if position.number % MOVES_BETWEEN_STILLS == 0:
            stills.append(position)
    moves, is_cancelled = tuple(moves_of(match)), match.ended == Match.Ended.CANCELLED
    return Replay(match.game, match.seed, moves, tuple(events), tuple(stills), is_cancelled)
