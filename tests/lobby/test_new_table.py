"""The new-table form: its likely length."""

import pytest

from tests.play.pages import client_for

NEW, LENGTH = "/games/earthquake/tables/new/", "/games/earthquake/tables/length/"


def test_the_form_comes_with_the_length_of_what_it_shows(mina):
    client = client_for(mina)
    assert "With 2 players, expect about 12 turns, or 5 minutes" in client.get(NEW).text
    sent_back = client.post(NEW, {"most_seats": 3, "clock": "1d", "is_rated": "on", "friends": "x"})
    assert "With 3 players" in sent_back.text


def test_the_length_follows_the_settings(mina):
    settings = {"most_seats": 2, "clock": "120s", "options": "long-game"}
    answer = client_for(mina).get(LENGTH, settings).text
    assert answer == "With 2 players, expect about 30 turns, or 15 minutes."


@pytest.mark.parametrize("wrong", [{"most_seats": "99"}, {"most_seats": "x"}, {"clock": "2d"}])
def test_settings_that_are_not_on_offer_have_no_length(mina, wrong):
    client, settings = client_for(mina), {"most_seats": 2, "clock": "live"} | wrong
    assert client.get(LENGTH, settings).status_code == 400
    assert "expect about" not in client.post(NEW, settings).text
