import pytest

from cardgames.decks.models import Deck
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from cardgames.lobby.tables.rematches import offer_or_accept
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from games import registry
from games.engine.chance import Chance, seed_from
from tests.matches.playing import move
from tests.play.pages import client_for, words

SOLARCARDS, ENTROPIA = registry.get("solarcards"), registry.get("entropia")
OWN_CARDS = list(SOLARCARDS.decks.fill([], Chance(seed_from("own"))))


@pytest.fixture
def table(mina):
    return lifecycle.open_table(mina, SOLARCARDS, most_seats=3)


@pytest.fixture
def deck(omar):
    return Deck.objects.create(owner=omar, slug="solarcards", name="Big ones", cards=OWN_CARDS)


def sit(user, table, **fields):
    return client_for(user).post(f"/join/{table.token}/", fields, follow=True)


@pytest.mark.parametrize(
    "change", [lambda decks: decks.update(cards=[]), lambda decks: decks.delete()]
)
def test_a_match_keeps_its_own_copy_of_a_deck(table, deck, mina, omar, change):
    sit(omar, table, deck=deck.pk)
    change(Deck.objects.all())
    assert lifecycle.start(table.pk, mina).setup["decks"][1] == tuple(OWN_CARDS)


def test_an_unfinished_deck_is_listed_with_its_reason_and_refused(table, deck, omar):
    Deck.objects.update(cards=OWN_CARDS[1:])
    (reason,) = SOLARCARDS.decks.check(OWN_CARDS[1:])
    listed = f"Big ones Your own · price {SOLARCARDS.decks.price(OWN_CARDS[1:])} {reason}"
    assert listed in words(client_for(omar).get(f"/join/{table.token}/").text)
    assert "“Big ones” cannot be played" in sit(omar, table, deck=deck.pk).text
    assert not table.is_seated(omar.pk)


def test_nobody_brings_anothers_deck(table, deck, ines):
    assert "not on offer here" in sit(ines, table, deck=deck.pk).text


def test_a_table_for_starter_decks_takes_no_other(deck, omar):
    form = {"most_seats": 2, "clock": "live", "is_public": "no", "options": "starter-decks"}
    page = client_for(omar).post("/games/solarcards/tables/new/", form | {"deck": deck.pk})
    assert "starter decks only" in page.text
    assert not Table.objects.exists()


def test_others_do_not_learn_which_deck_you_brought(table, deck, mina, omar):
    sit(omar, table, deck=deck.pk)
    assert "Big ones" in client_for(omar).get(table.get_absolute_url()).text
    assert "Big ones" not in client_for(mina).get(table.get_absolute_url()).text


def test_a_deck_can_be_changed_until_the_start_and_goes_on_to_a_rematch(table, deck, mina, omar):
    sit(omar, table)
    client_for(omar).post(f"/tables/{table.pk}/kit/", {"deck": deck.pk})
    seating.add_bot(table.pk, mina)
    match = lifecycle.start(table.pk, mina)
    for seat in (0, 1):
        move(match, "resign", seat=seat)
    assert offer_or_accept(match.pk, omar).seats.get(user=omar).deck == OWN_CARDS


@pytest.mark.parametrize(("time_limit", "order"), [(Clock.LIVE, "ask"), (Clock.ONE_DAY, "defend")])
def test_a_player_is_told_their_standing_order_before_they_sit(mina, omar, time_limit, order):
    table = lifecycle.open_table(mina, ENTROPIA, most_seats=2, clock=time_limit)
    page = client_for(omar).get(f"/join/{table.token}/")
    assert page.context["choices_form"]["standing_order"].value() == order
    assert all(each.description in words(page.text) for each in ENTROPIA.standing_orders)
    sit(omar, table, standing_order="never")
    assert [seat.standing_order for seat in Match.objects.get().seats.all()] == [order, "never"]


def test_a_match_begun_with_one_tap_spends_no_card_unasked(mina):
    assert lifecycle.play_a_bot(mina, ENTROPIA).seats.get(user=mina).standing_order == "ask"
