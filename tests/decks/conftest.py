import pytest

from cardgames.decks import edit
from games import registry

SLUG = "solarcards"
GAME = registry.get(SLUG)
DECKS = GAME.decks
LEGAL = DECKS.starters()[0].cards
LEGAL_TEXT = DECKS.write("", LEGAL)
LIMIT = DECKS.price_limit()


def by_price(*, dearest):
    """A legal deck of the dearest cards, or of the cheapest."""
    cards = []
    for kind in DECKS.kinds():
        alike = [card for card in DECKS.pool() if card.kind == kind.key]
        alike.sort(key=lambda card: card.price, reverse=dearest)
        full = len(cards) + kind.needed
        for card in alike:
            if len(cards) < full and not DECKS.clash(cards, card.id):
                cards.append(card.id)
    return edit.in_pool(DECKS, cards)


CHEAPEST, DEAREST = by_price(dearest=False), by_price(dearest=True)


@pytest.fixture
def deck(mina):
    return edit.create(mina, SLUG, "Outer worlds", ["pluto", "io"])


@pytest.fixture
def client(client, mina):
    client.force_login(mina)
    return client
