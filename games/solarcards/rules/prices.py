"""Adds up a deck's price, and completes a deck at random within the limit."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from itertools import islice

from games.engine.chance import Chance
from games.solarcards.rules.cards import BODY, DECK_SHAPE, KIND, RADIUS, Budget, Kind, of_kind


def price_of(cards: Iterable[str], budget: Budget) -> int:
    """The total price. A card that the version does not have counts for nothing."""
    return sum([budget.prices.get(card, 0) for card in cards])


def affordable_rest(held: Collection[str], chance: Chance, budget: Budget) -> list[str]:
    """Random cards that complete a deck within the limit, or as cheaply as can be if none do.

    It starts from the cheapest cards and redraws each among those that it can afford. So it never
    has to start again, which matters because bots call it for every sample.
    """
    prices, by_price = budget.prices, _by_price(budget)
    bodies = {BODY[card] for card in held}
    rest = list(chance.shuffled(_cheapest_rest(held, budget)))
    bodies.update(BODY[card] for card in rest)
    spare = max(0, budget.limit - price_of((*held, *rest), budget))
    for place, card in enumerate(rest):
        bodies.remove(BODY[card])
        spare += prices[card]
        choices = by_price[KIND[card]]
        affordable = bisect_right(choices, spare, key=prices.__getitem__)
        while BODY[drawn := choices[chance.below(affordable)]] in bodies:
            pass
        bodies.add(BODY[drawn])
        spare -= prices[drawn]
        rest[place] = drawn
    return rest


def _cheapest_rest(held: Collection[str], budget: Budget) -> list[str]:
    bodies = {BODY[card] for card in held}
    counts = Counter(KIND[card] for card in held)
    rest = []
    for kind, cards in _by_price(budget).items():
        free = (card for card in cards if BODY[card] not in bodies)
        for card in islice(free, max(0, DECK_SHAPE[kind] - counts[kind])):
            bodies.add(BODY[card])
            rest.append(card)
    return rest


@cache
def _by_price(budget: Budget) -> dict[Kind, list[str]]:
    """The cards of each kind, the cheapest first, and at one price the smallest first."""
    cards = sorted(budget.prices, key=lambda card: (budget.prices[card], RADIUS.get(card, 0)))
    return {kind: list(of_kind(kind, cards)) for kind in DECK_SHAPE}
