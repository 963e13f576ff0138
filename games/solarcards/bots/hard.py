"""SolarCards' candidates, playout policy and settings for the search."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.contract import Rules
from games.engine.search import Search
from games.solarcards.bots import normal
from games.solarcards.bots.evaluation import win_chances
from games.solarcards.rules.actions import Play
from games.solarcards.rules.state import State
from games.solarcards.rules.view import View

MAX_CANDIDATES = 6


def candidates(view: View, actions: Sequence[Play]) -> list[Play]:
    """The actions that `normal` rates highest, or only the one that wins at once."""
    ranked = sorted(actions, key=lambda action: normal.worth(view, action), reverse=True)
    return ranked[: 1 if normal.worth(view, ranked[0]) == normal.WIN else MAX_CANDIDATES]


def policy(rules: Rules[State, View, Play], state: State, seat: int, chance: Chance) -> Play:
    """Every seat plays as `normal` would."""
    actions = rules.legal_actions(state, seat)
    if len(actions) == 1:
        return actions[0]
    return normal.choose(rules.view(state, seat), actions, (), chance)


SEARCH = Search(
    candidates=candidates,
    policy=policy,
    win_chances=win_chances,
    turns=1,
    budget=400,
    deal_cost=8,
    win_chances_cost=2,
)
