"""Counts the summons that separate a table from a Star."""

from functools import cache

from games.solarcards.rules.cards import DWARF, KIND, MOON, PLANET, STAR
from games.solarcards.rules.ladder import MOONS_FOR_A_PLANET, PLANETS_FOR_A_STAR
from games.solarcards.rules.tableau import Table, cards_on


def summons_to_star(table: Table) -> int:
    """The fewest summons that end with a Star, given the right cards and no anomaly: 0 to 10."""
    kinds = [KIND[card] for card in cards_on(table)]
    if STAR in kinds:
        return 0
    missing = PLANETS_FOR_A_STAR - kinds.count(PLANET)
    return 1 + summons_to_planets(missing, kinds.count(DWARF), kinds.count(MOON))


@cache
def summons_to_planets(planets: int, dwarfs: int, moons: int) -> int:
    if planets <= 0:
        return 0
    if dwarfs:
        return 1 + summons_to_planets(planets - 1, dwarfs - 1, moons)
    # Either way, the Moons that are missing are summoned first.
    by_dwarf = max(0, 1 - moons) + 2 + summons_to_planets(planets - 1, 0, max(0, moons - 1))
    spare = moons - MOONS_FOR_A_PLANET
    by_moons = max(0, -spare) + 1 + summons_to_planets(planets - 1, 0, max(0, spare))
    return min(by_dwarf, by_moons)
