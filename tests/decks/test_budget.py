import re
from dataclasses import replace

import pytest
from pytest_django.asserts import assertContains

from cardgames.decks import edit
from cardgames.decks.budget import budget_of
from cardgames.decks.choices import starter_choices
from cardgames.decks.layout import Filter, lay_out
from cardgames.decks.models import Deck
from cardgames.decks.tables import table_kinds
from games import registry
from games.engine.chance import Chance, seed_from
from tests.decks.conftest import CHEAPEST, DEAREST, DECKS, GAME, LEGAL, LIMIT, SLUG
from tests.play.pages import HTMX, words

PRICES = {card.id: card.price for card in DECKS.pool()}
DEAREST_FIRST = sorted(DEAREST, key=PRICES.get, reverse=True)


def least_price(cards):
    """The price of the cards and their cheapest completion, where that is over the limit."""
    return DECKS.price(DECKS.fill(cards, Chance(seed_from("fill"))))


def nearly_spent():
    """Dear cards, as many as can still be made into a deck within the limit."""
    starts = (DEAREST_FIRST[:count] for count in range(len(DEAREST)))
    return [cards for cards in starts if least_price(cards) <= LIMIT][-1]


def tiles(client, deck, **query):
    layout = client.get(deck.get_absolute_url(), query).context["layout"]
    return [tile for section in layout.sections for tile in section.tiles]


def change(client, deck, **data):
    return words(client.post(f"{deck.get_absolute_url()}cards/", data, headers=HTMX).text)


def test_each_change_gives_the_price_and_what_is_left(client, mina):
    deck, card = edit.create(mina, SLUG, "New"), DEAREST_FIRST[0]
    text = change(client, deck, add=card)
    assert f"Price {PRICES[card]} of {LIMIT} {LIMIT - PRICES[card]} left" in text
    assert f"Price 0 of {LIMIT} {LIMIT} left" in change(client, deck, remove=card)


def test_a_card_fits_only_if_the_deck_can_then_be_finished_within_the_limit(client, mina):
    held = nearly_spent()
    deck = edit.create(mina, SLUG, "Dear", held)
    others = [tile for tile in tiles(client, deck) if not tile.is_held and not tile.clash]
    assert {tile.fits for tile in others} == {True, False}
    for tile in others:
        assert tile.fits == (least_price([*held, tile.card.id]) <= LIMIT), tile.card.id


def test_cards_that_do_not_fit_are_marked_and_can_be_hidden(client, mina):
    deck = edit.create(mina, SLUG, "Dear", nearly_spent())
    assertContains(client.get(deck.get_absolute_url()), "deck-dear")
    assert tiles(client, deck, fits="on") == [tile for tile in tiles(client, deck) if tile.fits]


@pytest.mark.parametrize("order", ["cheapest", "dearest"])
def test_the_pool_can_be_sorted_by_price(client, deck, order):
    prices = [tile.card.price for tile in tiles(client, deck, kind="anomaly", order=order)]
    assert prices == sorted(prices, reverse=order == "dearest")
    assert prices[0] != prices[-1]


def test_filling_the_rest_keeps_within_the_limit(client, mina):
    deck = edit.create(mina, SLUG, "Dear", nearly_spent())
    assert "Ready to play" in change(client, deck, fill="")
    assert DECKS.problems_at(Deck.objects.get().cards, ["budget"]) == ()


def test_a_card_that_does_not_fit_is_added_with_a_warning(client, mina):
    held = nearly_spent()
    deck, card = edit.create(mina, SLUG, "Dear", held), DEAREST_FIRST[len(held)]
    warning = budget_of(DECKS, [*held, card]).warning
    assert warning
    assert f"Saved. {warning}" in change(client, deck, add=card)
    assert card in Deck.objects.get().cards


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["script", "no-script"])
def test_filling_says_why_it_could_not_keep_within_the_limit(client, mina, headers):
    deck = edit.create(mina, SLUG, "Dear", DEAREST_FIRST[: len(nearly_spent()) + 1])
    over = least_price(deck.cards) - LIMIT
    page = client.post(
        f"{deck.get_absolute_url()}cards/", {"fill": ""}, headers=headers, follow=True
    )
    assertContains(page, f"Even the cheapest cards leave the deck {over} over the limit.")
    assert DECKS.check(Deck.objects.get().cards) == ()


def test_a_deck_over_the_limit_is_listed_with_its_price(client, mina):
    edit.create(mina, SLUG, "Giants", DEAREST)
    listed = words(client.get("/decks/").text)
    assert f"Giants Price {DECKS.price(DEAREST)} of {LIMIT} Free tables only" in listed


def test_starters_show_their_plan_and_price(client):
    listed = words(client.get("/decks/").text)
    for starter in starter_choices(DECKS):
        facts = f"{starter.plan} Price {starter.price} of {LIMIT}"
        assert f"{starter.name} {facts} Ready to play" in listed
        assert facts in words(client.get(f"/decks/{SLUG}/{starter.id}/").text)


@pytest.mark.parametrize(
    ("cards", "answers"),
    [
        (LEGAL, "Yes Yes Yes Yes"),
        (CHEAPEST, "Yes Yes No Yes"),
        (DEAREST, "Yes No No No"),
        (["io"], "No No No No"),
    ],
    ids=["starter", "within", "over", "unfinished"],
)
def test_a_decks_page_says_which_tables_take_it(client, mina, cards, answers):
    page = client.get(edit.create(mina, SLUG, "Mine", cards).get_absolute_url())
    expected = "Free table {} Budget {} Starter decks only {} Rated {}".format(*answers.split())
    assert expected in words(page.text)


def test_any_legal_deck_is_rated_in_a_game_with_no_rated_options():
    kinds = table_kinds(replace(GAME, rated_options=()), DECKS, DEAREST)
    assert [kind.takes_deck for kind in kinds] == [True, True]


def test_a_game_with_no_prices_shows_none(client, mina, monkeypatch):
    unpriced = registry.get(SLUG, 1)
    monkeypatch.setattr(registry, "GAMES", (unpriced,))
    deck = edit.create(mina, SLUG, "Giants", DEAREST)
    for path in ("/decks/", deck.get_absolute_url()):
        assert not re.search(r"Price \S+ of|Price, |Fits", words(client.get(path).text))
    assert lay_out(unpriced.decks, DEAREST, Filter(fits=True)).shown == len(unpriced.decks.pool())
