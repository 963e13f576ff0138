"""Fits each card's price to its worth: how much it adds to a deck's share of wins."""

from collections import Counter
from itertools import accumulate, pairwise

from games.engine.bots import NORMAL
from games.engine.chance import Chance, seed_from
from games.solarcards.decks.builder import fill
from games.solarcards.rules.cards import (
    ANOMALY,
    BODY,
    DECK_SHAPE,
    DWARF,
    KIND,
    MOON,
    PLANET,
    RADIUS,
    Budget,
    CardPool,
    of_kind,
)
from tests.bench.fit import solve
from tests.bench.prices.matches import GAME, Match

CARDS = tuple(card.id for card in GAME.decks.pool())
LIMIT = 100
DEAREST_DECK = 3 * LIMIT
"""Sets the scale of prices. A higher limit leaves few good decks, and a lower one no giants."""
NEAR_THE_LIMIT = range(75, 116, 5)
"""Decks of one price could not show what the price buys, so they are filled to all of these."""
KNOTS = {PLANET: (0, 1, 2, 3, 4, 5, 6, 7, 12), DWARF: (0,), MOON: (0,)}
"""The radii, ranked from a kind's largest, whose worths are fitted. The rest are interpolated.

The smallest of each kind is worth 0. So is every Star, since summoning any of them ends the match.
"""
DECKS = 4000
RIDGE = 1.0


def features_of(card):
    """How much of each fitted worth the card has."""
    kind = KIND[card]
    if kind == ANOMALY:
        return {card: 1.0}
    if kind not in KNOTS:
        return {}
    radii = sorted({RADIUS[each] for each in of_kind(kind, CARDS)}, reverse=True)
    rank = radii.index(RADIUS[card])
    for above, below in pairwise((*KNOTS[kind], len(radii) - 1)):
        if rank < below:
            share = (below - rank) / (below - above)
            lower = {(kind, below): 1 - share} if below in KNOTS[kind] else {}
            return {(kind, above): share} | lower
    return {}


FEATURES = {card: features_of(card) for card in CARDS}


def fit_worths(matches, shares):
    """Least squares: a deck's share is a half, plus its cards' worths, less the other deck's."""
    names = list(dict.fromkeys(name for card in CARDS for name in FEATURES[card]))
    products = {name: Counter({name: RIDGE}) for name in names}
    slopes = Counter()
    for match, share in zip(matches, shares, strict=True):
        gap = Counter()
        for card in set(match.deck) ^ set(match.other):
            for name, amount in FEATURES[card].items():
                gap[name] += amount if card in match.deck else -amount
        for name, amount in gap.items():
            slopes[name] += amount * (share - 0.5)
            for other, other_amount in gap.items():
                products[name][other] += amount * other_amount
    matrix = [[products[row][column] for column in names] for row in names]
    weights = dict(zip(names, solve(matrix, [slopes[name] for name in names]), strict=True))
    return {
        card: sum(weights[name] * amount for name, amount in FEATURES[card].items())
        for card in CARDS
    }


def budget_from(worths):
    """Whole prices, from 0 in each kind, at which a larger body never costs less."""
    values, dearest = {}, 0.0
    for kind, count in DECK_SHAPE.items():
        cards = sorted(of_kind(kind, CARDS), key=lambda card: (RADIUS.get(card), worths[card]))
        rising = accumulate((worths[card] - worths[cards[0]] for card in cards), max)
        values |= zip(cards, rising, strict=True)
        dearest += sum([*{BODY[card]: values[card] for card in cards}.values()][-count:])
    return Budget(LIMIT, {card: round(values[card] * DEAREST_DECK / dearest) for card in CARDS})


def random_matches(budget, count, label):
    """Matches between random decks near the budget's limit or, with no budget, of any cards."""
    chance = Chance(seed_from(label))
    budgets = [Budget(limit, budget.prices) for limit in NEAR_THE_LIMIT] if budget else [None]
    pools = [CardPool(CARDS, {}, each) for each in budgets]
    decks = [fill((), chance, chance.choice(pools)) for _ in range(min(DECKS, 2 * count))]
    return [
        Match(NORMAL, chance.choice(decks), chance.choice(decks), label, number, options=())
        for number in range(count)
    ]


def fit(arena, rounds, seed):
    """A card's worth depends on the decks that it meets, so each round prices the next's decks."""
    budget = None
    for number, count in enumerate(rounds):
        matches = random_matches(budget, count, f"prices:{seed}:{number}")
        budget = budget_from(fit_worths(matches, arena.shares(matches)))
    return budget
