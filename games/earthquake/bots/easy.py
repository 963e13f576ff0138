"""The `easy` bot, which plays for the most points now and often miscounts them."""

from collections.abc import Sequence

from games.earthquake.bots.normal import points_of
from games.earthquake.rules.actions import Play
from games.earthquake.rules.view import View
from games.engine.chance import Chance
from games.engine.contract import Event

OVERLOOKS_ONE_IN = 2


def choose(
    view: View, actions: Sequence[Play], known_events: Sequence[Event], chance: Chance
) -> Play:
    """Takes the most points that it sees, and often forgets to count the cards on the table.

    It never plans, so a card that scores nothing is played only when no other is left.
    """
    table = view.table if chance.below(OVERLOOKS_ONE_IN) else ()
    return max(actions, key=lambda play: points_of(play, table))
