"""Open tables and rematches from before a new version of a game with decks."""

import pytest

from cardgames.decks.choices import own_choice, starter_choice
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from cardgames.lobby.tables.held_decks import news
from cardgames.lobby.tables.rematches import offer_or_accept
from cardgames.lobby.tables.seat_choices import SeatChoices
from cardgames.matches.models import Match
from games import registry
from tests.lobby.decks import DECKS, FIRST_VERSION, GAME, OLD_STARTER, OVER, SUCCESSOR, WITHIN, save
from tests.matches.playing import move
from tests.play.pages import client_for, words

OLD = SeatChoices(starter_choice(FIRST_VERSION.decks, OLD_STARTER))
NEWS = news(GAME, OLD_STARTER.name, SUCCESSOR.name)


def before_the_update(host, choices=OLD, opponent=None, **terms):
    """Opens a table under version 1. With an opponent, it plays a match there."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(registry, "GAMES", (FIRST_VERSION,))
        table = lifecycle.open_table(
            host, FIRST_VERSION, most_seats=2, clock="1d", choices=choices, **terms
        )
        if opponent == "bot":
            seating.add_bot(table.pk, host)
            lifecycle.start(table.pk, host)
        elif opponent:
            seating.sit(table.pk, opponent, table.token, OLD)
    table = Table.objects.get(pk=table.pk)
    if table.match:
        move(table.match, "resign", seat=0)
    return table


def own(owner, cards, name):
    return SeatChoices(own_choice(DECKS, save(owner, cards, name)))


@pytest.mark.parametrize("is_rated", [False, True])
def test_an_open_table_deals_the_successor_and_tells_only_its_player(mina, omar, is_rated):
    table = before_the_update(mina, is_rated=is_rated)
    assert NEWS in client_for(mina).get(table.get_absolute_url()).text
    assert NEWS not in client_for(omar).get(f"/join/{table.token}/").text
    seating.sit(table.pk, omar, table.token)
    match = Match.objects.get()
    assert (match.version, match.setup["decks"][0]) == (2, list(SUCCESSOR.cards))
    assert NEWS in client_for(mina).get("/inbox/").text
    assert not omar.notices.filter(kind="new_deck").exists()


def test_a_bots_old_starter_is_replaced_too(mina):
    table = before_the_update(mina, options=["starter-decks"])
    table.seats.create(bot="easy", deck=list(OLD_STARTER.cards), deck_name=OLD_STARTER.name)
    assert lifecycle.start(table.pk, mina).setup["decks"] == (SUCCESSOR.cards,) * 2


def test_choosing_another_deck_ends_the_news(mina, omar):
    table = offer_or_accept(before_the_update(mina, opponent=omar).match_id, mina)
    client = client_for(mina)
    assert NEWS in client.get(table.get_absolute_url()).text
    page = client.post(f"/tables/{table.pk}/kit/", {"deck": save(mina, WITHIN).pk}, follow=True)
    assert NEWS not in page.text


@pytest.mark.parametrize("name", ["My copy", OLD_STARTER.name])
def test_a_saved_copy_of_an_old_starter_stays_as_it_is(mina, name):
    table = before_the_update(mina, own(mina, OLD_STARTER.cards, name))
    assert NEWS not in client_for(mina).get(table.get_absolute_url()).text
    seating.add_bot(table.pk, mina)
    match = lifecycle.start(table.pk, mina)
    move(match, "resign", seat=0)
    again = offer_or_accept(match.pk, mina).match
    assert tuple(match.setup["decks"][0]) == again.setup["decks"][0] == OLD_STARTER.cards


@pytest.mark.parametrize(("is_rated", "options"), [(False, []), (True, ["starter-decks"])], ids=str)
def test_a_rematch_keeps_its_options_and_gets_the_successors(mina, omar, is_rated, options):
    table = offer_or_accept(before_the_update(mina, OLD, omar, is_rated=is_rated).match_id, mina)
    client = client_for(omar)
    invitation = client.get(table.get_absolute_url())
    assert NEWS in invitation.text
    client.post(
        table.get_absolute_url(), {"deck": invitation.context["choices_form"]["deck"].value()}
    )
    match = Table.objects.get(pk=table.pk).match
    assert (match.version, match.is_rated, match.setup["options"]) == (2, is_rated, options)
    assert match.setup["decks"] == [list(SUCCESSOR.cards)] * 2
    assert NEWS in client.get("/inbox/").text


def test_a_rematch_that_starts_at_once_says_so_on_the_match(mina):
    match = before_the_update(mina, opponent="bot").match
    assert NEWS in client_for(mina).post(f"/matches/{match.pk}/rematch/", follow=True).text


def test_a_free_rematch_offers_the_last_deck_though_it_is_dear_and_deleted(mina, omar):
    match = before_the_update(mina, own(mina, OVER, "Dear"), omar).match
    mina.decks.all().delete()
    path, client = offer_or_accept(match.pk, omar).get_absolute_url(), client_for(mina)
    client.post(path, {"deck": client.get(path).context["choices_form"]["deck"].value()})
    assert Table.objects.get(rematch_of=match).match.setup["decks"][0] == list(OVER)


def test_a_deck_that_a_rematch_no_longer_takes_gives_way_to_a_starter(mina, omar):
    match = before_the_update(mina, own(mina, OVER, "Dear"), omar).match
    Match.objects.update(is_rated=True)
    table = offer_or_accept(match.pk, mina)
    assert (
        news(GAME, "Dear", DECKS.starters()[0].name)
        in client_for(mina).get(f"/tables/{table.pk}/").text
    )


@pytest.mark.parametrize("new_name", ["Old", "New"])
def test_the_news_names_the_game(new_name):
    assert GAME.name in news(GAME, "Old", new_name)


def test_a_rematch_tells_the_last_deck_from_what_it_has_since_become(mina, omar):
    match = before_the_update(mina, own(mina, OVER, "Outer worlds"), omar).match
    mina.decks.update(cards=list(WITHIN))
    page = words(client_for(mina).get(offer_or_accept(match.pk, omar).get_absolute_url()).text)
    assert f"Outer worlds The deck of your last match · price {DECKS.price(OVER)}" in page
    assert page.count("Outer worlds Your own") == 1
