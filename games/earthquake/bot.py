"""The `normal` bot."""

from collections.abc import Sequence

from games.earthquake.actions import Play, PlaySet
from games.earthquake.cards import points_for
from games.earthquake.view import View
from games.engine.chance import Chance
from games.engine.contract import Event


def normal(
    view: View, actions: Sequence[Play], known_events: Sequence[Event], chance: Chance
) -> Play:
    """Takes the most points from every play."""
    table = view.table
    return max(
        actions, key=lambda play: points_for(play.played, table) if isinstance(play, PlaySet) else 0
    )
