"""Strangers who play after typing a name, and who may find a by-link match."""

import pytest
from django.utils.html import escape

from cardgames.accounts.models import User
from cardgames.decks.choices import starter_choices
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from games import registry
from games.engine.text.bidi import plain
from tests.accounts.login_steps import is_logged_in
from tests.play.pages import client_for

PLAY = "/games/earthquake/play/"
pytestmark = pytest.mark.django_db


def link(table):
    return f"/join/{table.token}/"


def guests():
    return User.objects.filter(is_guest=True)


@pytest.mark.parametrize("name", ["Zoë", "李雷", "نور", "<b>Al</b>"])
def test_a_name_in_any_script_starts_a_match_against_a_bot(client, name):
    page = client.post(PLAY, {"name": name}, follow=True)
    assert page.redirect_chain == [(guests().get().seats.get().match.get_absolute_url(), 302)]
    assert escape(f"{name} (guest)") in plain(client.get("/").text)


def test_playing_while_logged_out_asks_for_a_name(client):
    assert "Your name" in client.post(PLAY, follow=True).text
    assert not guests()


def test_taking_the_last_seat_lands_in_the_match(client, table):
    answer = client.post(link(table), {"name": "Zoë"})
    assert answer.url == Table.objects.get().match.get_absolute_url()


def test_a_guest_sits_at_a_public_table_but_needs_the_link_to_another(client, big_table):
    path = big_table.get_absolute_url()
    assert client.post(path, {"name": "Zoë"}).status_code == 403
    Table.objects.update(is_public=True)
    assert "Zoë (guest)" in client.post(path, {"name": "Zoë"}, follow=True).text
    assert guests().get().table_seats.get().table == big_table


def test_a_guest_chooses_a_deck(client, mina):
    game = registry.get("solarcards")
    table, deck = lifecycle.open_table(mina, game, most_seats=3), starter_choices(game.decks)[-1]
    client.post(link(table), {"name": "Zoë", "deck": deck.id})
    assert guests().get().table_seats.get().deck == list(deck.cards)


def test_a_guest_chooses_a_standing_order(client, mina):
    game = registry.get("entropia")
    table, order = lifecycle.open_table(mina, game, most_seats=3), game.standing_orders[-1].key
    client.post(link(table), {"name": "Zoë", "standing_order": order})
    assert guests().get().table_seats.get().standing_order == order


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("\u200b", "Type a name"),
        ("x" * 41, "at most 40"),
        ("Admin", "reserved"),
        ("M\u0456na", "A member goes by"),
        ("the boss", "A member goes by"),
    ],
)
def test_a_bad_name_is_kept_and_makes_no_account(client, table, name, reason):
    User.objects.update(display_name="The Boss")
    for path in (link(table), PLAY):
        page = client.post(path, {"name": name}).text
        assert reason in page
        assert f'value="{name}"' in page
    assert not guests()


@pytest.mark.parametrize("has_started", [False, True])
def test_a_full_table_makes_no_account_and_offers_a_bot(client, mina, table, has_started):
    seating.add_bot(table.pk, mina)
    if has_started:
        lifecycle.start(table.pk, mina)
    page = client.post(link(table), {"name": "Zoë"}).text
    assert "You were not seated" in page
    assert "Play a bot as <bdi>Zoë</bdi>" in page
    assert not guests()
    assert not is_logged_in(client)


def test_one_network_can_make_only_so_many_guests(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"guest": "1/10m/ip"}
    client.post(PLAY, {"name": "Zoë"})
    client.logout()
    page = client.post(PLAY, {"name": "Ravi"}).text
    assert "Wait a few minutes" in page
    assert 'value="Ravi"' in page
    assert guests().count() == 1


def test_with_guests_off_a_stranger_is_sent_to_log_in(client, settings, table):
    settings.ADMISSION = "members"
    for path in (PLAY, link(table)):
        assert client.post(path, {"name": "Zoë"}).url.startswith("/accounts/login/")
    for path in ("/", link(table)):
        assert "Your name" not in client.get(path).text
    assert not guests()


def test_a_guests_table_is_by_link(client):
    client.post(PLAY, {"name": "Zoë"})
    path = "/games/earthquake/tables/new/"
    assert "Add a password to open public ones" in client.get(path).text
    client.post(path, {"most_seats": 2, "clock": "none", "is_public": "yes"})
    assert not Table.objects.still_open().get().is_public


def test_a_by_link_match_is_found_only_through_the_link(client, mina, omar, ines, table):
    seating.sit(table.pk, omar, table.token)
    table.refresh_from_db()
    pages = ["/", "/players/mina/", "/friends/?q=mina", "/inbox/", table.get_absolute_url()]
    for viewer in (client, client_for(ines)):
        for path in pages:
            assert table.match_id not in viewer.get(path, follow=True).text, path
        assert table.match.get_absolute_url() in viewer.get(link(table)).text
        assert viewer.get(table.match.get_absolute_url()).status_code == 200
