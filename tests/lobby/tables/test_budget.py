"""Tables have a budget unless their host turns it off, and hold every deck to it."""

import re

import pytest
from django.utils.html import escape

from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches.models import Match
from tests.lobby.decks import DECKS, GAME, OVER, WITHIN, save
from tests.play.pages import client_for, words

NEW, PLAY = "/games/solarcards/tables/new/", "/games/solarcards/play/"
FORM = {"most_seats": 2, "clock": "1d", "is_public": "no"}
(TOO_DEAR,) = DECKS.problems_at(OVER, ["budget"])


@pytest.fixture
def table(mina):
    return lifecycle.open_table(mina, GAME, most_seats=3, clock="1d")


def box(response, value):
    return re.search(f'<input[^>]* value="{value}"[^>]*>', response.text)[0]


def test_the_box_is_ticked_until_the_host_unticks_it(mina):
    client = client_for(mina)
    assert "checked" in box(client.get(NEW), "budget")
    assert "checked" not in box(client.post(NEW, FORM | {"most_seats": 99}), "budget")
    client.post(NEW, FORM | {"deck": save(mina, OVER).pk})
    assert (Table.objects.get().options, mina.table_seats.get().deck) == ([], list(OVER))


@pytest.mark.parametrize("asked", [{"options": "budget"}, {"is_rated": "on"}], ids=str)
def test_a_new_table_refuses_a_deck_over_its_budget_and_lets_the_options_change(mina, asked):
    deck = save(mina, OVER)
    page = client_for(mina).post(NEW, FORM | asked | {"deck": deck.pk})
    assert TOO_DEAR in page.context["choices_form"].errors["deck"][0]
    assert "disabled" not in box(page, deck.pk)
    assert not Table.objects.exists()


@pytest.mark.parametrize(
    ("ticked", "options"), [([], ["budget"]), (["starter-decks"], ["starter-decks"])], ids=str
)
def test_a_rated_table_has_a_budget_unless_it_is_for_starter_decks(mina, ticked, options):
    client_for(mina).post(NEW, FORM | {"is_rated": "on", "options": ticked})
    assert Table.objects.get().options == options


def test_an_own_deck_within_the_limit_plays_rated(mina, omar):
    table = lifecycle.open_table(mina, GAME, most_seats=2, clock="1d", is_rated=True)
    client_for(omar).post(f"/join/{table.token}/", {"deck": save(omar, WITHIN).pk})
    match = Match.objects.get()
    assert (match.is_rated, match.setup["decks"][1]) == (True, list(WITHIN))


def test_the_choice_gives_plans_prices_and_reasons(table, omar):
    over, within = save(omar, OVER, "Dear"), save(omar, WITHIN, "Cheap")
    page = client_for(omar).get(f"/join/{table.token}/")
    assert all(starter.plan and escape(starter.plan) in page.text for starter in DECKS.starters())
    assert f"Cheap Your own · price {DECKS.price(WITHIN)}" in words(page.text)
    assert f"Dear Your own · price {DECKS.price(OVER)} {TOO_DEAR}" in words(page.text)
    assert "disabled" in box(page, over.pk)
    assert "disabled" not in box(page, within.pk)


def test_the_limit_holds_when_sitting_and_when_changing_deck(table, omar):
    client, over = client_for(omar), {"deck": save(omar, OVER).pk}
    assert "not seated" in client.post(f"/join/{table.token}/", over, follow=True).text
    client.post(f"/join/{table.token}/", {"deck": save(omar, WITHIN, "Cheap").pk})
    assert "cannot be played" in client.post(f"/tables/{table.pk}/kit/", over, follow=True).text
    assert omar.table_seats.get().deck == list(WITHIN)


def test_a_deck_edited_after_sitting_plays_as_it_was(table, mina, omar):
    client_for(omar).post(f"/join/{table.token}/", {"deck": save(omar, WITHIN).pk})
    omar.decks.update(cards=list(OVER))
    assert lifecycle.start(table.pk, mina).setup["decks"][1] == WITHIN


def test_the_limit_holds_at_the_start_and_only_the_owner_is_told_why(table, mina, omar, ines):
    seating.sit(table.pk, omar, table.token)
    omar.table_seats.update(deck=list(OVER))
    seating.sit(table.pk, ines, table.token)
    assert (table.seats.count(), Match.objects.count()) == (3, 0)
    with pytest.raises(Refused, match=r"from: omar\.$"):
        lifecycle.start(table.pk, mina)
    assert TOO_DEAR in client_for(omar).get(table.get_absolute_url()).text
    assert TOO_DEAR not in client_for(mina).get(table.get_absolute_url()).text


def test_one_tap_plays_a_bot_with_a_starter_and_a_budget_and_only_once(mina):
    client = client_for(mina)
    assert client.post(PLAY).url == client.post(PLAY).url
    setup = Match.objects.get().setup
    assert setup["options"] == ["budget"]
    assert tuple(setup["decks"][0]) in [starter.cards for starter in DECKS.starters()]


def test_a_bot_can_be_played_with_a_deck_of_ones_choice(mina):
    client, chosen = client_for(mina), {"deck": save(mina, WITHIN).pk}
    by_chance = client.post(PLAY).url
    assert client.post(PLAY, chosen).url == client.post(PLAY, chosen).url != by_chance
    assert Match.objects.latest("started_at").setup["decks"][0] == list(WITHIN)
    refused = client.post(PLAY, {"deck": save(mina, OVER, "Dear").pk, "bot": "hard"})
    assert "cannot be played" in refused.text
    assert re.search('value="hard" (selected|checked)', refused.text)
    assert Match.objects.count() == 2


def test_a_guest_picks_a_starter_to_play_a_bot(client, db):
    *_others, last = re.findall(r'value="(starter-[\w-]+)"', client.get(PLAY).text)
    client.post(PLAY, {"name": "Pat", "deck": last})
    setup = Match.objects.get().setup
    assert (setup["options"], setup["decks"][0]) == (["budget"], list(DECKS.starters()[-1].cards))
