"""Lists the summons, attacks, moves and anomalies of the player on turn, from what they see."""

from collections.abc import Sequence
from itertools import combinations

from games.solarcards.rules import cards
from games.solarcards.rules.actions import Attack, Defend, PlayAnomaly, Stand, Summon
from games.solarcards.rules.cards import (
    ANOMALY,
    DWARF,
    KIND,
    MOON,
    PLANET,
    RADIUS,
    in_order,
    of_kind,
)
from games.solarcards.rules.ladder import sacrifices
from games.solarcards.rules.state import Player
from games.solarcards.rules.tableau import cards_on, defenders, lone_cards
from games.solarcards.rules.view import PlayerView, StateOrView

SLINGSHOT_FACTOR = 3


def enemies(now: StateOrView) -> list[tuple[int, Player | PlayerView]]:
    players: Sequence[Player | PlayerView] = now.players
    return [(seat, player) for seat, player in enumerate(players) if seat != now.turn.seat]


def summons(now: StateOrView, hand: Sequence[str]) -> list[Summon]:
    table = now.player.table
    return [Summon(card, paid) for card in hand for paid in sacrifices(KIND[card], table)]


def attack_radius(card: str, anomaly: str | None) -> int:
    """What an attacker's radius counts as, in a turn with this anomaly."""
    return RADIUS[card] * (SLINGSHOT_FACTOR if anomaly == cards.SLINGSHOT else 1)


def attacks(now: StateOrView, anomaly: str | None) -> list[Attack]:
    """The attacks that are possible in a turn with this anomaly."""
    if now.player.resting or now.turn.attacked:
        return []
    exposed = targets(now, anomaly)
    return [
        Attack(card, victim, target)
        for card in lone_cards(now.player.table)
        for victim, target in exposed
        if attack_radius(card, anomaly) > RADIUS[target]
    ]


def targets(now: StateOrView, anomaly: str | None) -> list[tuple[int, str]]:
    """The enemy cards that a large enough attacker could hit, each with its seat."""
    return [
        (seat, card)
        for seat, enemy in enemies(now)
        if not enemy.eclipsed
        for card in (
            cards_on(enemy.table)
            if anomaly == cards.WORMHOLE
            else [post.front for post in enemy.table]
        )
    ]


def moves(now: StateOrView) -> list[Defend | Stand]:
    table, moved = now.player.table, now.turn.moved
    if now.professional and moved:
        return []
    lone, lying = lone_cards(table), defenders(table)
    movers = cards.without(lone + lying, *moved)
    return [
        *(Defend(mover, card) for mover in movers for card in lone if card != mover),
        *(Stand(card) for card in lying if card not in moved),
    ]


def anomalies(now: StateOrView, hand: Sequence[str]) -> list[PlayAnomaly]:
    if now.turn.anomaly:
        return []
    return [play for card in of_kind(ANOMALY, hand) for play in uses_of(card, now, hand)]


def uses_of(anomaly: str, now: StateOrView, hand: Sequence[str]) -> list[PlayAnomaly]:
    """Each way to play an anomaly. There is none unless it has something to act on."""
    match anomaly:
        case cards.ACCRETION:
            return [PlayAnomaly(anomaly, (planet,)) for planet in of_kind(PLANET, hand)]
        case cards.CAPTURE:
            return [PlayAnomaly(anomaly, captured) for captured in _capturable(hand)]
        case cards.BLACK_HOLE:
            return [PlayAnomaly(anomaly, (card,), seat) for seat, card in _undefended(now)]
        case cards.NEBULA:
            graves = in_order(now.player.graveyard)
            return [PlayAnomaly(anomaly, (card,)) for card in graves if card in cards.BODIES]
        case cards.WORMHOLE | cards.SLINGSHOT:
            useful = len(attacks(now, anomaly)) > len(attacks(now, None))
            return [PlayAnomaly(anomaly)] if useful else []
        case cards.GRAVITY_LENS:
            return [PlayAnomaly(anomaly)] if now.player.deck_size else []
    return [PlayAnomaly(anomaly)]


def _capturable(hand: Sequence[str]) -> list[tuple[str, ...]]:
    moons = sorted(of_kind(MOON, hand))
    singles = [(card,) for card in (*of_kind(DWARF, hand), *moons)]
    return [*singles, *combinations(moons, 2)]


def _undefended(now: StateOrView) -> list[tuple[int, str]]:
    return [(seat, post.front) for seat, enemy in enemies(now) for post in enemy.table]
