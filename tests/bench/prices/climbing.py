"""Searches for the deck within the limit that wins most against the starter decks."""

from games.engine.chance import Chance, seed_from
from games.solarcards.rules.cards import ANOMALY, DWARF, KIND, MOON, PLANET, without
from tests.bench.prices.matches import GAME, Match

NEIGHBOURS = 15
FIRST_MATCHES = 12
"""Against each starter deck. It doubles each time that the worse half of the decks is dropped."""


def against_starters(bot, deck, each, label):
    return [
        Match(bot, deck, starter.cards, f"{label}:{starter.name}", number)
        for starter in GAME.decks.starters()
        for number in range(each)
    ]


def neighbour(deck, chance):
    """The deck with a few cards taken out, and filled to the limit again."""
    dear = [card for card in deck if KIND[card] in (PLANET, ANOMALY)]
    cheap = [card for card in deck if KIND[card] in (DWARF, MOON)]
    out = chance.shuffled(dear)[: 1 + chance.below(3)] + chance.shuffled(cheap)[: chance.below(5)]
    return GAME.decks.fill(without(deck, *out), chance)


def best_of(arena, bot, decks, label):
    """Successive halving. All the decks get the same seeds, so luck mostly cancels out."""
    each = FIRST_MATCHES
    while len(decks) > 1:
        wins = {deck: sum(arena.shares(against_starters(bot, deck, each, label))) for deck in decks}
        decks = sorted(decks, key=wins.get, reverse=True)[: (len(decks) + 1) // 2]
        each *= 2
    return decks[0]


def climb(arena, bot, starts, steps, seed):
    """Begins with the best of these decks. At each step it races its neighbours, on new seeds."""
    chance = Chance(seed_from(f"climb:{seed}"))
    deck = best_of(arena, bot, starts, f"climb:{seed}")
    for step in range(steps):
        rivals = dict.fromkeys([deck, *(neighbour(deck, chance) for _ in range(NEIGHBOURS))])
        deck = best_of(arena, bot, list(rivals), f"climb:{seed}:{step}")
    return deck
