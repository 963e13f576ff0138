"""Finds why a viewer's card cannot be used, as a code that `obstacle_texts.py` puts into words.

Each function gives `None` exactly when some legal action uses the card in that way.
"""

from typing import Literal

from games.solarcards.rules import legal_actions
from games.solarcards.rules.actions import Defend
from games.solarcards.rules.cards import ANOMALIES, KIND
from games.solarcards.rules.ladder import affordable
from games.solarcards.rules.state import ACTING_PHASES
from games.solarcards.rules.tableau import defenders, lone_cards
from games.solarcards.rules.view import View

Obstacle = Literal[
    "not-your-turn",
    "choice-pending",
    "action-taken",
    "action-first",
    "anomaly-played",
    "too-late-for-anomaly",
    "nothing-to-act-on",
    "needs-sacrifice",
    "defending",
    "defended",
    "resting",
    "already-attacked",
    "no-target",
    "too-small",
    "already-moved",
    "one-move-only",
    "nothing-to-defend",
]


def why_not_play(view: View, card: str) -> Obstacle | None:
    """For a card in hand: why it cannot be summoned, or played as an anomaly."""
    if obstacle := _out_of_turn(view):
        return obstacle
    if card in ANOMALIES:
        return _why_not_anomaly(view, card)
    if view.turn.phase not in ACTING_PHASES:
        return "action-taken"
    return None if KIND[card] in affordable(view.player.table) else "needs-sacrifice"


def why_not_attack(view: View, card: str) -> Obstacle | None:
    """Why a card on the viewer's table cannot attack."""
    if obstacle := _out_of_turn(view) or _why_no_attack_at_all(view):
        return obstacle
    if card not in lone_cards(view.player.table):
        return "defending" if card in defenders(view.player.table) else "defended"
    if any(attack.card == card for attack in legal_actions.attacks(view, view.turn.anomaly)):
        return None
    return "too-small" if legal_actions.targets(view, view.turn.anomaly) else "no-target"


def why_not_move(view: View, card: str) -> Obstacle | None:
    """Why a card on the viewer's table cannot move."""
    if obstacle := _out_of_turn(view):
        return obstacle
    if _must_act(view):
        return "action-first"
    if card in view.turn.moved:
        return "already-moved"
    if view.professional and view.turn.moved:
        return "one-move-only"
    if card not in (post.front for post in view.player.table):
        return "defended"
    movers = [
        move.defender if isinstance(move, Defend) else move.card
        for move in legal_actions.moves(view)
    ]
    return None if card in movers else "nothing-to-defend"


def _out_of_turn(view: View) -> Obstacle | None:
    if view.turn.phase == "over" or view.seat != view.turn.seat:
        return "not-your-turn"
    return "choice-pending" if view.turn.phase in ("search", "big-bang") else None


def _why_not_anomaly(view: View, card: str) -> Obstacle | None:
    if view.turn.anomaly:
        return "anomaly-played"
    if view.turn.phase != "action":
        return "too-late-for-anomaly"
    return None if legal_actions.uses_of(card, view, view.hand) else "nothing-to-act-on"


def _why_no_attack_at_all(view: View) -> Obstacle | None:
    if view.turn.phase not in ACTING_PHASES:
        return "action-taken"
    if view.player.resting:
        return "resting"
    return "already-attacked" if view.turn.attacked else None


def _must_act(view: View) -> bool:
    if view.turn.phase == "after-discard":
        return bool(
            legal_actions.summons(view, view.hand) or legal_actions.attacks(view, view.turn.anomaly)
        )
    return view.turn.phase == "action"
