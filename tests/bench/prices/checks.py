"""Measures the starter decks against each other, and whether one kind of card is too cheap."""

from itertools import combinations
from math import ceil

from games.engine.chance import Chance, seed_from
from games.solarcards.rules.cards import ANOMALY, DWARF, KIND, MOON, PLANET
from tests.bench.prices.matches import GAME, Match

SPENDING = {
    "Planets": (PLANET,),
    "Dwarf Planets and Moons": (DWARF, MOON),
    "Anomalies": (ANOMALY,),
}
SPENDERS_FROM = 40
"""A deck that spends on some kinds is the one that spends most on them, of this many."""


def starters_shares(arena, bot, matches, seed):
    """Each starter deck's shares in at least this many matches against the others."""
    starters = GAME.decks.starters()
    each = 2 * ceil(matches / (len(starters) - 1) / 2)
    shares = {starter.name: [] for starter in starters}
    for one, other in combinations(starters, 2):
        label = f"starters:{seed}:{one.name}:{other.name}"
        won = arena.shares([Match(bot, one.cards, other.cards, label, n) for n in range(each)])
        shares[one.name] += won
        shares[other.name] += [1 - share for share in won]
    return shares


def spending_matches(kinds, bot, count, seed):
    """Matches between decks at the limit: one that spends much on these kinds, and one little.

    The first wins about half if the kinds are fairly priced, and more if they are too cheap.
    """
    label = f"spending:{seed}:{kinds}"
    chance = Chance(seed_from(label))
    for number in range(count):
        if number % 2 == 0:
            decks = [GAME.decks.fill((), chance) for _ in range(SPENDERS_FROM)]
            decks.sort(key=lambda deck: GAME.decks.price([c for c in deck if KIND[c] in kinds]))
        yield Match(bot, decks[-1], decks[0], label, number)
