"""What `expert`'s network is told of the start of a turn: only what one seat can see.

A sampled hand is a poor guide to a real one, in which cards that cannot be played pile up.
"""

from collections.abc import Sequence

from games.engine.evaluation import Features
from games.engine.network import network_for
from games.solarcards.bots.star_distance import summons_to_planets
from games.solarcards.rules import cards
from games.solarcards.rules.cards import (
    ANOMALIES,
    ANOMALY,
    DECK_SHAPE,
    DECK_SIZE,
    DWARF,
    KIND,
    MOON,
    PLANET,
    RADIUS,
    STAR,
    Kind,
)
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR
from games.solarcards.rules.legal_actions import SLINGSHOT_FACTOR
from games.solarcards.rules.state import Player, State
from games.solarcards.rules.tableau import POINTS, cards_on, lone_cards

RUNGS: tuple[Kind, ...] = (PLANET, DWARF, MOON)


class Side:
    """What everyone can see of one player."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.bodies = cards_on(player.table)
        kinds = [KIND[card] for card in self.bodies]
        self.planets, self.dwarfs, self.moons = map(kinds.count, RUNGS)
        self.summons = self.summons_with(0, 0, 0)
        self.score = sum([POINTS[kind] for kind in kinds])
        self.fronts = [post.front for post in player.table]
        self.reach = _largest(lone_cards(player.table))
        self.largest = _largest(self.bodies)
        self.cards_left = len(player.hand) + len(player.deck)
        self.spent = [KIND[card] for card in player.graveyard]

    def summons_with(self, planets: int, dwarfs: int, moons: int) -> int:
        """The summons to a Star, if these were added to the table."""
        missing = PLANETS_FOR_A_STAR - self.planets - planets
        return 1 + summons_to_planets(missing, self.dwarfs + dwarfs, self.moons + moons)


def win_chances(state: State) -> list[float]:
    """Each seat's chance as that seat sees it, so they need not add up to 1."""
    network = network_for("games.solarcards.bots", len(state.players))
    return [network.chance(each) for each in features(state)]


def features(state: State) -> list[Features]:
    sides = [Side(player) for player in state.players]
    return [
        _features(side, sides[seat + 1 :] + sides[:seat], is_on_turn=seat == state.turn.seat)
        for seat, side in enumerate(sides)
    ]


def _features(own: Side, enemies: Sequence[Side], *, is_on_turn: bool) -> Features:
    rival = min(enemies, key=lambda enemy: (enemy.summons, -enemy.largest))
    role = "on turn" if is_on_turn else "waiting"
    lateness = 1 - max([own.cards_left, *[enemy.cards_left for enemy in enemies]]) / DECK_SIZE
    lead = (own.score - max([enemy.score for enemy in enemies])) / 5
    found = {role: 1.0, "lateness": lateness, "lead": lead * lateness**2}
    found["lead, at the last"] = lead * lateness**8
    found["more cards left"] = (own.cards_left - rival.cards_left) * lateness**2 / 2
    if len(enemies) > 1:
        found[f"{len(enemies)} rivals"] = 1.0
        found["rivals' nearness"] = sum([3 / enemy.summons for enemy in enemies]) / 2
        found["larger rivals"] = sum([enemy.largest > own.largest for enemy in enemies])
    _add_progress(found, "own", own, role, lateness)
    _add_progress(found, "rival", rival, role, lateness)
    _add_attacks(found, "own", [own], enemies, role)
    _add_attacks(found, "rival", enemies, [own], role)
    _add_hand(found, own, role, lateness)
    _add_surprises(found, own, enemies)
    _add_cards_to_come(found, own, rival, lateness)
    return found


def _add_progress(found: Features, who: str, side: Side, role: str, lateness: float) -> None:
    planets_left = DECK_SHAPE[PLANET] - side.spent.count(PLANET)
    found[f"{who}: {side.summons} summons, {role}"] = 1.0
    found[f"{who}: planets"] = side.planets / 2
    found[f"{who}: dwarfs"] = side.dwarfs
    found[f"{who}: {min(side.moons, 4)} moons"] = 1.0
    found[f"{who}: {planets_left} planets left"] = 1.0
    found[f"{who}: planets to come, late"] = (planets_left - side.planets) * lateness / 2
    found[f"{who}: dwarfs spent"] = side.spent.count(DWARF) / 2
    found[f"{who}: anomalies spent"] = side.spent.count(ANOMALY) / 2
    found[f"{who}: deck"] = len(side.player.deck) / 10
    found[f"{who}: size"] = side.largest / (side.largest + 2000)
    found[f"{who}: size, giant"] = side.largest / (side.largest + 15000)
    if STAR in side.spent:
        found[f"{who}: star spent"] = 1.0
    elif planets_left >= PLANETS_FOR_A_STAR:
        found[f"{who}: nearness"] = 2 / side.summons
        found[f"{who}: nearness, late"] = 2 * lateness / side.summons


def _add_attacks(
    found: Features, who: str, attackers: Sequence[Side], victims: Sequence[Side], role: str
) -> None:
    """What could be taken in the next turn, after a rest or a move, and behind the defenders."""
    reach = max([0 if each.player.resting else each.reach for each in attackers])
    largest = max([each.largest for each in attackers])
    fronts = [card for each in victims for card in each.fronts]
    open_now = [card for each in victims if not each.player.eclipsed for card in each.fronts]
    outsized = [KIND[card] for each in victims for card in each.bodies if RADIUS[card] < largest]
    prize = _prize(open_now, reach)
    found[f"{who}: can take {prize}, {role}"] = 1.0
    found[f"{who}: can take {prize}, nearness"] = 3 / min([each.summons for each in victims])
    found[f"{who}: could take {_prize(fronts, largest)}"] = 1.0
    found[f"{who}: could sling {_prize(open_now, SLINGSHOT_FACTOR * reach)}"] = 1.0
    found[f"{who}: could swallow {_prize(fronts)}"] = 1.0
    found[f"{who}: outsizes planets"] = outsized.count(PLANET)
    found[f"{who}: outsizes others"] = (len(outsized) - outsized.count(PLANET)) / 2
    found[f"{who}: largest"] = largest > max([each.largest for each in victims])
    found[f"{who}: largest is free"] = 0 < largest == max([each.reach for each in attackers])
    found[f"{who}: resting, {role}"] = all(each.player.resting for each in attackers)


def _add_hand(found: Features, own: Side, role: str, lateness: float) -> None:
    hand = own.player.hand
    kinds = [KIND[card] for card in hand]
    planets, dwarfs, moons = map(kinds.count, RUNGS)
    found[f"holds {min(planets, 3)} planets"] = found[f"holds {min(moons, 3)} moons"] = 1.0
    found[f"holds {min(dwarfs, 2)} dwarfs"] = 1.0
    for card in hand:
        if KIND[card] == ANOMALY:
            found[card] = 1.0
    can_pay = own.dwarfs or own.moons >= 3
    found["can summon a planet"] = bool(planets and can_pay)
    found["can summon a dwarf"] = bool(dwarfs and own.moons)
    found["cannot summon"] = not (moons or (planets and can_pay) or (dwarfs and own.moons))
    free_planet = cards.ACCRETION in hand and planets > 0
    free_dwarf = cards.CAPTURE in hand and dwarfs > 0
    summons = own.summons_with(free_planet, free_dwarf, 0)
    lacking = max(0, PLANETS_FOR_A_STAR - own.planets - planets)
    found[f"lacks {lacking} planets"] = 1.0
    found["summons saved by anomalies"] = (own.summons - summons) / 2
    if STAR in kinds or cards.GRAVITY_LENS in hand or (STAR in own.spent and cards.NEBULA in hand):
        found[f"star at hand, {min(summons + 2 * lacking, 6)} away, {role}"] = 1.0
        found["star at hand, late"] = lateness
    elif STAR not in own.spent:
        found["nearness, star in the deck"] = 8 / (summons + lacking + len(own.player.deck) / 2)


def _add_surprises(found: Features, own: Side, enemies: Sequence[Side]) -> None:
    """What the hand could do to the enemies' tables."""
    hand = own.player.hand
    fronts = [card for enemy in enemies for card in enemy.fronts]
    theirs = max([enemy.largest for enemy in enemies])
    for kind in RUNGS:
        if radius := _largest([card for card in hand if KIND[card] == kind]):
            found[f"{kind} in hand: size"] = radius / (radius + (10000 if kind == PLANET else 1000))
            found[f"{kind} in hand: largest"] = radius > theirs >= own.largest
    if cards.BLACK_HOLE in hand:
        found[f"can swallow {_prize(fronts)}"] = 1.0
    if cards.SLINGSHOT in hand:
        found[f"can sling {_prize(fronts, SLINGSHOT_FACTOR * own.reach)}"] = 1.0
    if cards.WORMHOLE in hand:
        bodies = [card for enemy in enemies for card in enemy.bodies]
        found[f"can reach {_prize(bodies, own.reach)}"] = 1.0


def _add_cards_to_come(found: Features, own: Side, rival: Side, lateness: float) -> None:
    """What is left in the seat's deck, in any order, and what the rival can no longer play."""
    deck = own.player.deck
    for card in deck:
        if card in ANOMALIES:
            found[f"{card} in the deck"] = 1 - lateness / 2
    for card in rival.player.graveyard:
        if card in ANOMALIES:
            found[f"rival: {card} spent"] = 1.0
    radii = [RADIUS[card] for card in deck if KIND[card] == PLANET]
    found["planets in the deck: size"] = sum([radius / (radius + 15000) for radius in radii]) / 2
    found["planets in the deck: largest"] = max([0, *radii]) > rival.largest


def _largest(bodies: Sequence[str]) -> int:
    return max([0, *map(RADIUS.__getitem__, bodies)])


def _prize(targets: Sequence[str], reach: float = float("inf")) -> int:
    """The points of the best target that is smaller than this radius."""
    return max([0, *[POINTS[KIND[card]] for card in targets if RADIUS[card] < reach]])
