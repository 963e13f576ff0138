"""Words the reasons from `obstacles.py`. A card that only waits for its turn gets none."""

from games.engine.text.translation import gettext, gettext_noop
from games.solarcards.presenter.obstacles import (
    Obstacle,
    why_not_attack,
    why_not_move,
    why_not_play,
)
from games.solarcards.rules import cards
from games.solarcards.rules.cards import KIND, Kind
from games.solarcards.rules.view import View

OBSTACLES: dict[Obstacle, str] = {
    "choice-pending": gettext_noop("The anomaly must finish first."),
    "action-taken": gettext_noop("Your action is over for this turn."),
    "anomaly-played": gettext_noop("You can play only one anomaly a turn."),
    "too-late-for-anomaly": gettext_noop("An anomaly can be played only at the start of a turn."),
    "defending": gettext_noop("A defender cannot attack."),
    "defended": gettext_noop("A defended card can neither attack nor move."),
    "resting": gettext_noop("You attacked last turn."),
    "already-attacked": gettext_noop("You have already attacked this turn."),
    "no-target": gettext_noop("No enemy card is open to attack."),
    "too-small": gettext_noop("No enemy card within reach is smaller."),
    "already-moved": gettext_noop("This card has already moved this turn."),
    "one-move-only": gettext_noop("At this table, only one card may move in a turn."),
    "nothing-to-defend": gettext_noop("You have no other lone card for it to defend."),
}
SACRIFICES: dict[Kind, str] = {
    cards.DWARF: gettext_noop("Needs 1 Moon on your table."),
    cards.PLANET: gettext_noop("Needs 1 Dwarf Planet or 3 Moons on your table."),
    cards.STAR: gettext_noop("Needs 3 Planets on your table."),
}
MISSING_TARGETS = {
    cards.ACCRETION: gettext_noop("Needs a Planet in your hand."),
    cards.CAPTURE: gettext_noop("Needs a Dwarf Planet or a Moon in your hand."),
    cards.WORMHOLE: gettext_noop("Needs an attack that only a defender is stopping."),
    cards.SLINGSHOT: gettext_noop("Needs an attack that only a tripled radius would win."),
    cards.BLACK_HOLE: gettext_noop("Needs an enemy card on the table."),
    cards.NEBULA: gettext_noop("Needs a Star, Planet, Dwarf Planet or Moon in your graveyard."),
    cards.GRAVITY_LENS: gettext_noop("Needs a card in your deck."),
}


def reason_in_hand(view: View, card: str) -> str:
    match why_not_play(view, card):
        case "needs-sacrifice":
            return gettext(SACRIFICES[KIND[card]])
        case "nothing-to-act-on":
            return gettext(MISSING_TARGETS[card])
        case obstacle:
            return _worded(obstacle)


def reason_on_table(view: View, card: str) -> str:
    """For one of the viewer's cards: what stops its attack, or once that is past, its move."""
    attack, move = why_not_attack(view, card), why_not_move(view, card)
    if attack is None or move is None:
        return ""
    return _worded(move if attack == "action-taken" else attack)


def _worded(obstacle: Obstacle | None) -> str:
    if obstacle is None or obstacle == "not-your-turn":
        return ""
    return gettext(OBSTACLES[obstacle])
