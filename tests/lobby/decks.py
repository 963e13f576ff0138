"""Decks for the lobby's tests, whatever the prices and starter decks are."""

from itertools import count

from cardgames.decks.models import Deck
from games import registry
from games.engine.chance import Chance, seed_from

GAME, FIRST_VERSION = registry.get("solarcards"), registry.get("solarcards", 1)
DECKS, LIMIT = GAME.decks, GAME.decks.price_limit()

WITHIN = DECKS.fill([], Chance(seed_from("within")))
_UNPRICED = (FIRST_VERSION.decks.fill([], Chance(seed_from(str(number)))) for number in count())
OVER = next(cards for cards in _UNPRICED if DECKS.price(cards) > LIMIT)
OLD_STARTER = next(each for each in FIRST_VERSION.decks.starters() if DECKS.successor(each.cards))
SUCCESSOR = DECKS.successor(OLD_STARTER.cards)


def save(owner, cards, name="Mine"):
    return Deck.objects.create(owner=owner, slug=GAME.slug, name=name, cards=list(cards))
