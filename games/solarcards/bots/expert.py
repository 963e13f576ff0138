"""SolarCards' candidates, playout policy and settings for `expert` and reviews."""

from collections import Counter
from collections.abc import Hashable, Sequence

from games.engine.chance import Chance
from games.engine.contract import Rules
from games.engine.search import Search
from games.solarcards.bots import defence, normal
from games.solarcards.bots.outlook import win_chances
from games.solarcards.rules.actions import Attack, EndTurn, Play, PlayAnomaly, Summon
from games.solarcards.rules.cards import KIND
from games.solarcards.rules.state import State
from games.solarcards.rules.view import View

MAX_CANDIDATES = 12
MAX_REARRANGEMENTS = 7


def candidates(view: View, actions: Sequence[Play]) -> list[Play]:
    """The best of each sort of action before the second best of any, or only a win."""
    if view.turn.phase == "move":
        return list(dict.fromkeys([*defence.ranked(view, actions)[:MAX_REARRANGEMENTS], EndTurn()]))
    ranked = sorted(actions, key=lambda action: normal.worth(view, action), reverse=True)
    if normal.worth(view, ranked[0]) == normal.WIN:
        return ranked[:1]
    met: Counter[Hashable] = Counter()
    places: dict[Play, int] = {}
    for action in ranked:
        # Which card attacks makes no difference.
        if not (isinstance(action, Attack) and met[_sort_of(action)]):
            places[action] = met[_sort_of(action)]
            met[_sort_of(action)] += 1
    return sorted(places, key=places.__getitem__)[:MAX_CANDIDATES]


def policy(rules: Rules[State, View, Play], state: State, seat: int, chance: Chance) -> Play:
    """Acts as `normal` would, and takes more care over its defenders."""
    actions = rules.legal_actions(state, seat)
    if len(actions) == 1:
        return actions[0]
    if state.turn.phase == "move":
        return defence.ranked(state, actions)[0]
    return normal.choose(rules.view(state, seat), actions, (), chance)


def surprise(view: View) -> float:
    """Actions draw different numbers of cards, but every rearrangement draws the same ones."""
    return 0.005 if view.turn.phase == "move" else 0.07


def _sort_of(action: Play) -> Hashable:
    match action:
        case Attack(_, victim, target):
            return victim, target
        case Summon(card, sacrificed):
            return KIND[card], len(sacrificed)
        case PlayAnomaly(card, targets, victim):
            return card, victim, *[KIND[target] for target in targets]
    return type(action)


SEARCH = Search(
    candidates=candidates,
    policy=policy,
    win_chances=win_chances,
    turns=1,
    surprise=surprise,
    budget=5000,
    deal_cost=12,
    win_chances_cost=0,
    seat_cost=1,
)
