"""Lists the choices that were made in a match, each with only what its seat knew at the time."""

from collections.abc import Container, Iterator
from typing import Any

from msgspec import Struct

from games.engine import records, referee
from games.engine.contract import RESIGN, Action, Event, known_to
from games.engine.game import AnyGame
from games.engine.records import Record
from games.engine.referee import Sight


class Choice(Struct, frozen=True):
    """A move for which its seat had more than one action."""

    sight: Sight[Any, Any]
    """The position before it, from its seat."""
    known_events: tuple[Event, ...]
    seat: int
    played: str

    @property
    def move(self) -> int:
        return self.sight.number + 1

    def action(self, key: str) -> Action:
        """The legal action with this key."""
        action: Action = next(action for action in self.sight.actions if action.key == key)
        return action


def choices_in(
    game: AnyGame, record: Record, moves: Container[int] | None = None
) -> Iterator[Choice]:
    """The choices among the moves with these numbers, or among all. Raises `BadRecord`.

    It leaves out forced moves, resignations, and what a bot played for a seat that had resigned.
    """
    known: list[list[Event]] = [[] for _ in range(record.setup.seats)]
    transitions = records.replay(game, record.setup, record.seed, record.moves)
    for move, (position, events) in zip(record.moves, transitions, strict=False):
        for seat, seen in enumerate(known):
            seen += known_to(seat, events)
        is_wanted = moves is None or position.number + 1 in moves
        if is_wanted and move.action != RESIGN and move.seat not in position.resigned:
            sight = referee.sight(game, position, move.seat)
            if len(sight.actions) > 1:
                yield Choice(sight, tuple(known[move.seat]), move.seat, move.action)
