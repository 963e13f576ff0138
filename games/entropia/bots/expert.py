"""Entropia's candidates, playout policy and settings for `expert` and reviews."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.contract import Rules
from games.engine.search import Search
from games.entropia.bots import hard, normal
from games.entropia.bots.outlook import PRIZED, win_chances
from games.entropia.rules.actions import Discard, Draw, Play, Take
from games.entropia.rules.state import State
from games.entropia.rules.view import View

MAX_CANDIDATES = 16


def candidates(view: View, actions: Sequence[Play]) -> list[Play]:
    """Drawing and the actions that `normal` rates highest, or only the one that wins the round."""
    ranked = sorted(actions, key=lambda action: normal.worth(view, action), reverse=True)
    if normal.worth(view, ranked[0]) == normal.WIN:
        return ranked[:1]
    return ranked[:MAX_CANDIDATES] + [each for each in ranked[MAX_CANDIDATES:] if each == Draw()]


def policy(rules: Rules[State, View, Play], state: State, seat: int, chance: Chance) -> Play:
    """Plays as `normal` would, but takes and keeps the cards that do two things in one turn."""
    if rules.decision(state).kind != "choice":
        return hard.policy(rules, state, seat, chance)
    return max(rules.legal_actions(state, seat), key=_worth_of_choice)


def _worth_of_choice(action: Play) -> float:
    assert isinstance(action, Take | Discard)
    worth = normal.WORTH_IN_HAND[action.card] + (action.card in PRIZED)
    return worth if isinstance(action, Take) else -worth


SEARCH = Search(
    candidates=candidates,
    policy=policy,
    win_chances=win_chances,
    turns=1,
    surprise=lambda view: 0.1,
    budget=16_000,
    deal_cost=6,
    win_chances_cost=0,
    seat_cost=2,
)
