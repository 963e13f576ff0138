"""Standing orders, which answer fusions automatically for a player who prefers not to be asked."""

from collections.abc import Sequence

from games.engine.game import StandingOrder
from games.engine.text.translation import gettext_noop
from games.entropia.rules.actions import Cancel, Fuse, Pass, Play
from games.entropia.rules.cards import (
    DYING_GIANT,
    FROZEN_WORLD,
    HUNGRY_GIANT,
    MASS,
    PLANETS_TO_WIN,
    ROGUE_GIANT,
)
from games.entropia.rules.state import Pending
from games.entropia.rules.view import View

ASK = "ask"
DEFEND = "defend"
STOP_LEADER = "stop-leader"
NEVER = "never"

STANDING_ORDERS = (
    StandingOrder(
        ASK,
        gettext_noop("Ask me"),
        gettext_noop(
            "You are asked after every fusion, whether or not you can cancel it, and silence "
            "counts as a pass. No card is spent unless you choose to."
        ),
    ),
    StandingOrder(
        DEFEND,
        gettext_noop("Defend me"),
        gettext_noop(
            "Spends your Void World or Dark World, without asking, to cancel a fusion that is "
            "aimed at you or your planets or would win the round. It also spends one to save "
            "your own fusion from a cancel, if yours takes a planet off a board."
        ),
    ),
    StandingOrder(
        STOP_LEADER,
        gettext_noop("Also stop the leader"),
        gettext_noop(
            "Does all that “Defend me” does. It also spends your Void World or Dark World, "
            "without asking, on any fusion by a player who has 3 planets."
        ),
    ),
    StandingOrder(
        NEVER,
        gettext_noop("Never cancel"),
        gettext_noop("Lets every fusion happen without asking you. It never spends a card."),
    ),
)

TAKE_A_PLANET = (FROZEN_WORLD, ROGUE_GIANT, HUNGRY_GIANT, DYING_GIANT)
"""The fusions that take a planet off a board."""


def standing_answer(view: View, actions: Sequence[Play], order: str) -> Play | None:
    """The order's answer. All but `ask` answer at once, so a delay tells nothing of the hand."""
    window = view.window
    if window is None or view.seat not in window.waiting:
        return None
    if order not in (DEFEND, STOP_LEADER, NEVER):
        return None
    if order != NEVER and _calls_for_a_cancel(view, window, order):
        return next((action for action in actions if isinstance(action, Cancel)), Pass())
    return Pass()


def _calls_for_a_cancel(view: View, window: Pending, order: str) -> bool:
    fusion = window.fusion
    if view.seat == view.turn:
        return not window.stands and fusion.card in TAKE_A_PLANET
    by_leader = len(view.players[view.turn].planets) == PLANETS_TO_WIN - 1
    wins_round = by_leader and fusion.card == HUNGRY_GIANT
    unwanted = _names_viewer(view, fusion) or wins_round or (by_leader and order == STOP_LEADER)
    return window.stands and unwanted


def _names_viewer(view: View, fusion: Fuse) -> bool:
    if view.seat is None:
        return False
    planets = view.players[view.seat].planets
    return fusion.target == view.seat or any(MASS[planet] == fusion.mass for planet in planets)
