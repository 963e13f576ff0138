"""Moves fitted prices so that the starter decks are within the limit, and too strong decks over it.

The fit adds up single cards' worths to `normal`. It misses combinations, and what `hard` finds.
"""

from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from games.solarcards.rules.cards import (
    ANOMALY,
    DWARF,
    KIND,
    MOON,
    PLANET,
    RADIUS,
    Budget,
    of_kind,
)

TOO_STRONG_FILE = Path(__file__).with_name("too_strong.txt")
MOVABLE = (PLANET, ANOMALY)
"""The kinds whose prices may move. A free card stays free."""
MOST_UNSPENT = 4
"""How far under the limit a starter deck may be."""
MOST_STEPS = 20_000


class NoPricesError(Exception):
    pass


class Gap(NamedTuple):
    """Requires some cards to cost at least this much more than some others."""

    dearer: tuple[str, ...]
    cheaper: tuple[str, ...]
    least: int

    def sign(self, card):
        return (card in self.dearer) - (card in self.cheaper)

    def shortfall(self, prices):
        return self.least - sum(map(prices.get, self.dearer)) + sum(map(prices.get, self.cheaper))


def too_strong():
    lines = TOO_STRONG_FILE.read_text(encoding="utf-8").splitlines()
    return [tuple(line.split()) for line in lines if line and not line.startswith("#")]


def adjust(budget, starters, strong_decks):
    """Steps one price by 1 at a time, to lower the squared changes plus a fine for each shortfall.

    Whenever no such step is left, the fines of the gaps that still fall short go up.
    """
    gaps, prices = list(_gaps(budget, starters, strong_decks)), dict(budget.prices)
    fines, shortfalls = [0] * len(gaps), [gap.shortfall(prices) for gap in gaps]
    places = {
        card: [(at, sign) for at, gap in enumerate(gaps) if (sign := gap.sign(card))]
        for card in prices
        if KIND[card] in MOVABLE and prices[card] > 0
    }

    def cost(card, step):
        change = prices[card] - budget.prices[card]
        fined = sum(
            fines[at] * (max(0, shortfalls[at] - sign * step) - max(0, shortfalls[at]))
            for at, sign in places[card]
        )
        return (change + step) ** 2 - change**2 + fined

    for _ in range(MOST_STEPS):
        least, card, step = min((cost(*each), *each) for each in product(places, (-1, 1)))
        if least < 0:
            prices[card] += step
            for at, sign in places[card]:
                shortfalls[at] -= sign * step
        elif max(shortfalls) > 0:
            fines = [fine + (short > 0) for fine, short in zip(fines, shortfalls, strict=True)]
        else:
            return Budget(budget.limit, prices)
    raise NoPricesError


def _gaps(budget, starters, strong_decks):
    for deck in starters:
        yield Gap((), deck, -budget.limit)
        yield Gap(deck, (), budget.limit - MOST_UNSPENT)
    for deck in strong_decks:
        yield Gap(deck, (), budget.limit + 1)
    for card in budget.prices:
        yield Gap((card,), (), 0)
    for kind in (PLANET, DWARF, MOON):
        for larger, smaller in pairwise(of_kind(kind, budget.prices)):
            yield Gap((larger,), (smaller,), 0)
            if RADIUS[larger] == RADIUS[smaller]:
                yield Gap((smaller,), (larger,), 0)
