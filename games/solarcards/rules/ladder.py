"""The summoning ladder: what each kind of body costs, and how far a table is from a Star."""

from functools import cache
from itertools import combinations

from games.solarcards.rules.cards import DWARF, KIND, MOON, PLANET, STAR, Kind, of_kind
from games.solarcards.rules.tableau import Table, cards_on

PLANETS_FOR_A_STAR = 3
MOONS_FOR_A_PLANET = 3

COSTS: dict[Kind, tuple[tuple[int, Kind], ...]] = {
    STAR: ((PLANETS_FOR_A_STAR, PLANET),),
    PLANET: ((1, DWARF), (MOONS_FOR_A_PLANET, MOON)),
    DWARF: ((1, MOON),),
    MOON: ((0, MOON),),
}
"""For each kind of body, the ways to pay for it: how many to sacrifice, and of which kind."""


def sacrifices(kind: Kind, table: Table) -> list[tuple[str, ...]]:
    """Each set of cards that pays for a card of this kind, sorted by id."""
    cards = sorted(cards_on(table))
    return [
        chosen
        for count, paid in COSTS.get(kind, ())
        for chosen in combinations(of_kind(paid, cards), count)
    ]


def affordable(table: Table) -> tuple[Kind, ...]:
    """The kinds of body that this table can pay for."""
    kinds = [KIND[card] for card in cards_on(table)]
    return tuple(
        kind
        for kind, costs in COSTS.items()
        if any(kinds.count(paid) >= count for count, paid in costs)
    )


def planets_on(table: Table) -> int:
    return len(of_kind(PLANET, cards_on(table)))


def summons_to_star(table: Table) -> int:
    """The fewest summons that end with a Star, given the right cards and no anomaly: 0 to 10."""
    kinds = [KIND[card] for card in cards_on(table)]
    if STAR in kinds:
        return 0
    missing = PLANETS_FOR_A_STAR - kinds.count(PLANET)
    return 1 + _summons_to_planets(missing, kinds.count(DWARF), kinds.count(MOON))


@cache
def _summons_to_planets(planets: int, dwarfs: int, moons: int) -> int:
    if planets <= 0:
        return 0
    if dwarfs:
        return 1 + _summons_to_planets(planets - 1, dwarfs - 1, moons)
    # Either way, the Moons that are missing are summoned first.
    by_dwarf = max(0, 1 - moons) + 2 + _summons_to_planets(planets - 1, 0, max(0, moons - 1))
    spare = moons - MOONS_FOR_A_PLANET
    by_moons = max(0, -spare) + 1 + _summons_to_planets(planets - 1, 0, max(0, spare))
    return min(by_dwarf, by_moons)
