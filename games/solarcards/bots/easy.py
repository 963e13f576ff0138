"""The `easy` bot, which plays as `normal` does but never defends and often forgets to attack."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.contract import Event
from games.solarcards.bots import normal
from games.solarcards.rules.actions import Attack, Defend, Play, PlayAnomaly
from games.solarcards.rules.view import View

OVERLOOKS_ONE_IN = 2


def choose(
    view: View, actions: Sequence[Play], known_events: Sequence[Event], chance: Chance
) -> Play:
    """Never considers defending, and at random also ignores its attacks and anomalies."""
    unseen = (Defend,) if chance.below(OVERLOOKS_ONE_IN) else (Defend, Attack, PlayAnomaly)
    noticed = [action for action in actions if not isinstance(action, unseen)]
    return normal.choose(view, noticed or actions, known_events, chance)
