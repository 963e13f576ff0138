"""The `normal` bot: it weighs each legal action by rules of thumb, and looks no further."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.contract import Event
from games.solarcards.bots.star_distance import summons_to_star
from games.solarcards.rules import cards, legal_actions, tableau
from games.solarcards.rules.actions import (
    Attack,
    Bury,
    Defend,
    Discard,
    EndTurn,
    Play,
    PlayAnomaly,
    Stand,
    Summon,
    Take,
)
from games.solarcards.rules.cards import (
    ANOMALY,
    DWARF,
    KIND,
    MOON,
    PLANET,
    RADIUS,
    STAR,
    Kind,
    of_kind,
    without,
)
from games.solarcards.rules.ladder import (
    PLANETS_FOR_A_STAR,
    affordable,
    planets_on,
)
from games.solarcards.rules.tableau import Post, Table
from games.solarcards.rules.view import View

# Worths are in summons saved on the way to a Star.
WIN = 1000.0
FREE = 100.0
"""Added for an anomaly that helps, so that it comes before the action."""
POINTLESS = -100.0
KIND_WORTH: dict[Kind, float] = {MOON: 1, DWARF: 2, PLANET: 3.5}


def choose(
    view: View, actions: Sequence[Play], known_events: Sequence[Event], chance: Chance
) -> Play:
    worths = [worth(view, action) for action in actions]
    best = max(worths)
    return chance.choice([act for act, value in zip(actions, worths, strict=True) if value == best])


def worth(view: View, action: Play) -> float:
    """Scores one legal action by the rules of thumb."""
    table = view.player.table
    match action:
        case PlayAnomaly():
            benefit = _benefit(view, action)
            return FREE + benefit if benefit > 0 else POINTLESS
        case Summon(card, sacrificed):
            return WIN if KIND[card] == STAR else _climb(table, (card,), sacrificed)
        case Attack(_, victim, target):
            return _harm(view, victim, target)
        case Discard(card):
            return -_need(view, card)
        case Take(card):
            return _need(view, card)
        case Bury(zone):
            return _worth_of_burying_the_hand(view) if zone == "hand" else 0
        case Defend(defender, card):
            return _rearranging(view, tableau.defend(table, defender, card))
        case Stand(card):
            return _rearranging(view, tableau.stand(table, card))
        case EndTurn():
            return 0


def _benefit(view: View, play: PlayAnomaly) -> float:
    table = view.player.table
    match play:
        case PlayAnomaly(cards.ACCRETION | cards.CAPTURE, bodies):
            return _climb(table, bodies, ())
        case PlayAnomaly(cards.BLACK_HOLE, (target,), int(victim)):
            return _harm(view, victim, target) - 1.5
        case PlayAnomaly(cards.NEBULA, (body,)):
            return _need(view, body) - 1
        case PlayAnomaly(cards.WORMHOLE | cards.SLINGSHOT):
            return _best_attack(view, play.card) - max(_best_attack(view, None), 1.5)
        case PlayAnomaly(cards.ECLIPSE):
            return _exposure(view, table) - 1
        case PlayAnomaly(cards.TIME_DILATION):
            return len(legal_actions.summons(view, view.hand))
        case PlayAnomaly(cards.BIG_BANG):
            return _worth_of_a_new_hand(view)
    return 1


def _climb(table: Table, summoned: tuple[str, ...], sacrificed: tuple[str, ...]) -> float:
    """The worth of a summon: nearness to a Star counts most, then the kind, then the radius."""
    after = (*tableau.remove(table, *sacrificed), *map(Post, summoned))
    nearer = summons_to_star(table) - summons_to_star(after)
    kind_worth = max(KIND_WORTH[KIND[card]] for card in summoned)
    size = sum(map(_size, summoned)) - sum(map(_size, sacrificed))
    return max(nearer, 0) + 0.2 * kind_worth + 0.1 * size


def _size(card: str) -> float:
    """A card's radius, scaled from 0 to 1. A Moon of 500 km is 0.5."""
    return RADIUS[card] / (RADIUS[card] + 500)


def _harm(view: View, victim: int, target: str) -> float:
    table = view.players[victim].table
    before = summons_to_star(table)
    setback = summons_to_star(tableau.remove(table, target)) - before
    urgency = 2 if before <= 2 else 1
    return 0.8 * urgency * setback + 0.3 * _size(target)


def _best_attack(view: View, anomaly: str | None) -> float:
    attacks = legal_actions.attacks(view, anomaly)
    return max((_harm(view, attack.victim, attack.target) for attack in attacks), default=0)


def _need(view: View, card: str) -> float:
    """How much the bot wants this card in its hand."""
    kind, table = KIND[card], view.player.table
    if kind == STAR:
        return 10 if planets_on(table) >= PLANETS_FOR_A_STAR - 1 else 4
    if kind == ANOMALY:
        return 2.5 if card in (cards.ACCRETION, cards.CAPTURE) else 0.5
    alike = len(of_kind(kind, without(view.hand, card)))
    return KIND_WORTH[kind] + (kind in affordable(table)) + 0.1 * _size(card) - 1.5 * alike


def _worth_of_burying_the_hand(view: View) -> float:
    assert view.seat is not None
    return 1 if view.players[view.seat].table else -1


def _worth_of_a_new_hand(view: View) -> float:
    """The worth of Big Bang, which the bot plays only to draw towards a Star that it lacks."""
    has_star = bool(of_kind(STAR, view.hand))
    return 1 if not has_star and view.player.deck_size and planets_on(view.player.table) > 1 else 0


def _rearranging(view: View, after: Table) -> float:
    """The worth of a move that improves the table: tiny, so that a second action comes first."""
    gain = _table_worth(view, after) - _table_worth(view, view.player.table)
    return 0.01 * gain if gain > 0 else POINTLESS


def _table_worth(view: View, table: Table) -> float:
    """Scores a table: safety counts most, and then having a large card free to attack."""
    reach = max(map(_size, tableau.lone_cards(table)), default=0)
    return reach - (0 if view.player.eclipsed else _exposure(view, table))


def _exposure(view: View, table: Table) -> float:
    """The most that one enemy attack could take from this table before the next turn."""
    enemies = [enemy for _, enemy in legal_actions.enemies(view)]
    threats = [
        card for each in enemies if not each.resting for card in tableau.lone_cards(each.table)
    ]
    largest = max((RADIUS[card] for card in threats), default=0)
    in_reach = [post.front for post in table if RADIUS[post.front] < largest]
    return max((KIND_WORTH[KIND[card]] for card in in_reach), default=0)
