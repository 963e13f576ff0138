"""Rates the ways to rearrange a table, for `expert`. Worths are in summons, as `normal`'s are."""

from collections.abc import Sequence

from games.solarcards.bots.normal import KIND_WORTH
from games.solarcards.rules import tableau
from games.solarcards.rules.actions import Defend, EndTurn, Play, Stand
from games.solarcards.rules.cards import KIND, RADIUS
from games.solarcards.rules.legal_actions import enemies
from games.solarcards.rules.tableau import Table, lone_cards
from games.solarcards.rules.view import StateOrView

OTHER_TARGETS = 0.3
"""What each card in danger counts for beside the best, so that covering one of two is a gain."""
SURPRISE = 0.1
"""The same for the best card out in front, which an anomaly could take whatever its size."""
ATTACK = 0.6


def ranked(now: StateOrView, actions: Sequence[Play]) -> list[Play]:
    """Ending the turn and the moves that are worth a look, the best first."""
    table, others = now.player.table, [enemy for _, enemy in enemies(now)]
    threats = [card for each in others if not each.resting for card in lone_cards(each.table)]
    threat = 0 if now.player.eclipsed else max([0, *[RADIUS[card] for card in threats]])
    targets = [] if now.turn.attacked else [post.front for each in others for post in each.table]

    def worth(action: Play) -> float:
        return _worth(_after(table, action), threat, targets)

    return sorted([EndTurn(), *_shortlist(actions)], key=worth, reverse=True)


def _shortlist(actions: Sequence[Play]) -> list[Play]:
    """A large table has a hundred moves. These put a cheap or large card before a dear one."""
    defences = [action for action in actions if isinstance(action, Defend)]
    movers = list(dict.fromkeys([each.defender for each in defences]))
    wards = sorted(dict.fromkeys([each.card for each in defences]), key=_dearness)[-3:]
    guards = sorted(movers, key=_dearness)[:2] + sorted(movers, key=RADIUS.__getitem__)[-2:]
    return [
        *[action for action in actions if isinstance(action, Stand)],
        *[each for each in defences if each.defender in guards and each.card in wards],
    ]


def _dearness(card: str) -> tuple[float, int]:
    return KIND_WORTH[KIND[card]], RADIUS[card]


def _after(table: Table, action: Play) -> Table:
    match action:
        case Defend(defender, card):
            return tableau.defend(table, defender, card)
        case Stand(card):
            return tableau.stand(table, card)
    return table


def _worth(table: Table, threat: int, targets: Sequence[str]) -> float:
    fronts = [post.front for post in table]
    losses = [0, *[KIND_WORTH[KIND[card]] for card in fronts if RADIUS[card] < threat]]
    dearest = max([0, *[KIND_WORTH[KIND[card]] for card in fronts]])
    reach = max([0, *[RADIUS[card] for card in lone_cards(table)]])
    prize = max([0, *[KIND_WORTH[KIND[card]] for card in targets if RADIUS[card] < reach]])
    attack = prize + reach / (reach + 2000) if targets else 0
    return ATTACK * attack - max(losses) - OTHER_TARGETS * sum(losses) - SURPRISE * dearest
