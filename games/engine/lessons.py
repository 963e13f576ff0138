"""A guided first match, as data. Its texts are marked with `gettext_noop`.

In any of them, `%(rival)s` stands for the opponent's name.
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
    """The answer to any other legal move: why this step wants its own."""
    replies: tuple[str, ...] = ()
    """The keys of the rival's moves that follow. No bot is asked, so no tuning can upset them."""


class Lesson(Struct, Generic[StateT], frozen=True):
    """A match of two seats, from a prepared position to the learner's win."""

    setup: Setup
    opening: StateT
    """A state that a match with this setup could reach, with the draws to come on top."""
    steps: tuple[Step, ...]
    parting: str
    """What to take into a real match."""
