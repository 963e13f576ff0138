"""The types of a lesson, which is a scripted first match.

Its texts are marked with `gettext_noop`. In them, `%(rival)s` stands for the opponent's name.
"""

from typing import Generic

from msgspec import Struct

from games.engine.contract import Setup, StateT

LEARNER = 0
RIVAL = 1


class Step(Struct, frozen=True):
    """One idea, and the move that shows it."""

    idea: str
    task: str = ""
    """Exactly what to tap."""
    action: str = ""
    """The key of the learner's move. Without one, they only read and press "Next"."""
    why: str = ""
    """Shown if the learner makes another legal move: why the step asks for this one."""
    replies: tuple[str, ...] = ()
    """The keys of the opponent's next moves. They are scripted, so bots play no part."""


class Lesson(Struct, Generic[StateT], frozen=True):
    """A match of two seats, from a prepared position to the learner's win."""

    setup: Setup
    opening: StateT
    """A state that a match with this setup could reach, with the draws to come on top."""
    steps: tuple[Step, ...]
    closing_text: str
    """The advice that is shown when the lesson ends."""
