"""The features from which the search estimates who will win a match of SolarCards."""

from games.engine.evaluation import Evaluation, Features, load_weights
from games.solarcards.bots.star_distance import summons_to_star
from games.solarcards.rules.cards import (
    ANOMALY,
    DECK_SIZE,
    KIND,
    NEBULA,
    PLANET,
    RADIUS,
    STAR,
    of_kind,
)
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR
from games.solarcards.rules.state import Player, State
from games.solarcards.rules.tableau import POINTS, cards_on, lone_cards, score

NEVER = 25
"""More turns than any Star takes."""


def win_chances(state: State) -> list[float]:
    return EVALUATION.chances(state, len(state.players))


def features(state: State, seat: int) -> Features:
    player = state.players[seat]
    enemies = [*state.players[:seat], *state.players[seat + 1 :]]
    role = "on turn" if seat == state.turn.seat else "waiting"
    lateness = 1 - max([len(each.deck) + len(each.hand) for each in state.players]) / DECK_SIZE
    return {
        role: 1.0,
        "score, late": score(player.table) * lateness**2,
        "score, at the last": score(player.table) * lateness**8,
        "cards left, late": (len(player.hand) + len(player.deck)) * lateness**2,
        **_card_features(player, lateness),
        **_star_features(player, role),
        **_combat_features(player, enemies, role),
    }


def _card_features(player: Player, lateness: float) -> Features:
    found: Features = {}
    names = [f"{KIND[card]} on the table" for card in cards_on(player.table)]
    names += [card if KIND[card] == ANOMALY else f"{KIND[card]} in hand" for card in player.hand]
    for name in names:
        name = f"another {name}" if name in found else name
        found[name] = found.get(name, 0.0) + 1
    planets = len(of_kind(PLANET, player.hand + player.deck))
    return found | {"planets to come": planets, "planets to come, late": planets * lateness}


def _star_features(player: Player, role: str) -> Features:
    summons = summons_to_star(player.table)
    draws = _draws_to_star(player)
    if draws == NEVER:
        return {"no star": 1.0, "no star, score": score(player.table)}
    turns = max(summons, draws + 1)
    return {
        "summons to a star": summons,
        "turns to a star": turns,
        "nearness of a star": 1 / turns,
        "nearness of three planets": 1 / summons,
        f"{role}, star next": float(turns == 1),
        f"{role}, star soon": float(turns == 2),
    }


def _draws_to_star(player: Player) -> int:
    """How many cards the player must draw to have the Star and the Planets that pay for it."""
    coming = (*player.hand, *player.deck)
    kinds = [KIND[card] for card in coming]
    planets = [place for place, kind in enumerate(kinds) if kind == PLANET]
    stars = [place for place, kind in enumerate(kinds) if kind == STAR]
    spare = [coming.index(NEBULA)] if NEBULA in coming else []
    missing = max(0, PLANETS_FOR_A_STAR - len(of_kind(PLANET, cards_on(player.table))))
    needed = (stars or spare)[:1] + sorted(planets + spare if stars else planets)[:missing]
    if len(needed) <= missing:
        return NEVER
    return max(0, max(needed) + 1 - len(player.hand))


def _combat_features(player: Player, enemies: list[Player], role: str) -> Features:
    """What the player could take, now and once every defender has gone."""
    reach = max([RADIUS[card] for card in lone_cards(player.table)], default=0)
    largest = max([RADIUS[card] for card in cards_on(player.table)], default=0)
    in_hand = max([RADIUS[card] for card in of_kind(PLANET, player.hand)], default=0)
    fronts = [post.front for enemy in enemies if not enemy.eclipsed for post in enemy.table]
    bodies = [card for enemy in enemies for card in cards_on(enemy.table)]
    theirs = max([RADIUS[card] for card in bodies], default=0)
    prize = max([POINTS[KIND[card]] for card in fronts if RADIUS[card] < reach], default=0)
    readiness = "resting" if player.resting else role
    return {
        f"{readiness}, prize of {prize}": 1.0,
        "points outsized": sum([POINTS[KIND[card]] for card in bodies if RADIUS[card] < largest]),
        "largest body": float(largest > theirs),
        "largest body in hand": float(in_hand > theirs >= largest),
        "size": largest / (largest + 2000),
        "size, giant": largest / (largest + 15000),
        "size in hand": in_hand / (in_hand + 10000),
    }


EVALUATION = Evaluation(features, load_weights("games.solarcards.bots"))
