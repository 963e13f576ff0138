"""Plays a lesson's script through the referee, and lists each position that the learner sees."""

from typing import Any

from msgspec import Struct

from games.engine import referee
from games.engine.chance import seed_from
from games.engine.contract import Event, known_to
from games.engine.game import AnyGame
from games.engine.presenter.lessons import LEARNER, RIVAL, Lesson
from games.engine.referee import Position, Sight

SEED = seed_from("lesson")


class Moment(Struct, frozen=True):
    """One position of a lesson, as the learner may know it."""

    step: int
    """The index of the step under way. At the end, the number of steps."""
    sight: Sight[Any, Any]
    events: tuple[Event, ...]
    """What has happened since the moment before."""
    is_rivals_turn: bool = False
    """Whether the rival's reply comes next."""


def walk(game: AnyGame, lesson: Lesson[Any]) -> tuple[Moment, ...]:
    """One moment before each step and each reply, and one at the end. Raises `IllegalMove`."""
    position = Position(lesson.opening, lesson.setup.seats)
    events: tuple[Event, ...] = ()
    moments = []
    for index, step in enumerate(lesson.steps):
        for seat, key in [(LEARNER, step.action), *((RIVAL, reply) for reply in step.replies)]:
            moments.append(_moment(game, index, position, events, is_rivals_turn=seat == RIVAL))
            events = ()
            if key:
                position, events = referee.play(game, position, SEED, seat, key)
    return (*moments, _moment(game, len(lesson.steps), position, events, is_rivals_turn=False))


def _moment(
    game: AnyGame,
    step: int,
    position: Position[Any],
    events: tuple[Event, ...],
    *,
    is_rivals_turn: bool,
) -> Moment:
    sight = referee.sight(game, position, LEARNER)
    return Moment(step, sight, known_to(LEARNER, events), is_rivals_turn)
