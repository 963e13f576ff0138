"""How a bot is asked for its move. It is handed a sight, so it cannot reach a hidden card."""

from collections.abc import Sequence
from typing import Any

from games.engine.chance import Chance
from games.engine.contract import Action, Event
from games.engine.game import AnyGame
from games.engine.referee import Sight

RANDOM = "random"
NORMAL = "normal"


def bot_names(game: AnyGame) -> tuple[str, ...]:
    return (RANDOM, *game.bots)


def choose(
    game: AnyGame, bot: str, sight: Sight[Any, Any], known_events: Sequence[Event], chance: Chance
) -> str:
    """The key of the action that the named bot takes."""
    actions: Sequence[Action] = sight.actions
    if bot == RANDOM:
        return chance.choice(actions).key
    action: Action = game.bots[bot](sight.view, actions, known_events, chance)
    return action.key
