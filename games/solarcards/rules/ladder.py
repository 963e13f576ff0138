"""The cost of summoning each kind of body, on the ladder from Moon to Star."""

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
