import pytest

from cardgames.decks import edit
from games import solarcards

SLUG = solarcards.GAME.slug
LEGAL = solarcards.decks.starters()[0].cards
LEGAL_TEXT = solarcards.decks.write("", LEGAL)


@pytest.fixture
def deck(mina):
    return edit.create(mina, SLUG, "Outer worlds", ["pluto", "io"])


@pytest.fixture
def client(client, mina):
    client.force_login(mina)
    return client
