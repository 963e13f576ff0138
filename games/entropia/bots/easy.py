"""The `easy` bot, which plays as `normal` does but often ignores its opponents."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.contract import Event
from games.entropia.bots import normal
from games.entropia.rules.actions import Attract, Draw, Pass, Play
from games.entropia.rules.view import View

OVERLOOKS_ONE_IN = 2


def choose(
    view: View, actions: Sequence[Play], known_events: Sequence[Event], chance: Chance
) -> Play:
    """At random, it considers only attracting, drawing and passing."""
    if chance.below(OVERLOOKS_ONE_IN) == 0:
        actions = [each for each in actions if isinstance(each, Attract | Draw | Pass)] or actions
    return normal.choose(view, actions, known_events, chance)
