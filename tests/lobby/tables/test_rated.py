import pytest

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.tables import invitations, lifecycle, rematches, seating
from games import registry
from tests.matches.playing import move
from tests.members.factories import befriend
from tests.play.pages import client_for, words

NEW = "/games/earthquake/tables/new/"
FORM = {"most_seats": 2, "clock": "1d", "is_public": "no"}
NO_GUESTS = "uests cannot play rated matches"


@pytest.fixture
def table(mina, game):
    return lifecycle.open_table(mina, game, most_seats=2, clock="1d", is_rated=True)


@pytest.fixture
def guest(db):
    return User.objects.create_user("visitor", is_guest=True)


def started(table, user):
    seating.sit(table.pk, user, table.token)
    return Table.objects.get(pk=table.pk).match


@pytest.mark.parametrize(("ticked", "is_rated"), [({}, False), ({"is_rated": "on"}, True)])
def test_a_match_is_rated_only_if_its_host_ticks_the_box(mina, omar, ticked, is_rated):
    client = client_for(mina)
    assert not client.get(NEW).context["form"]["is_rated"].value()
    client.post(NEW, FORM | ticked)
    assert started(Table.objects.get(), omar).is_rated == is_rated


def test_a_guest_cannot_open_a_rated_table(guest):
    response = client_for(guest).post(NEW, FORM | {"is_rated": "on"})
    assert NO_GUESTS in response.context["form"].non_field_errors()[0]
    assert not Table.objects.exists()


def test_a_rated_table_takes_no_bot(table, mina):
    assert "Add a bot" not in client_for(mina).get(table.get_absolute_url()).text
    with pytest.raises(Refused, match="Bots cannot play rated matches"):
        seating.add_bot(table.pk, mina)


def test_a_guest_cannot_sit_and_is_offered_a_password(table, guest):
    assert "Add a password to take a seat" in client_for(guest).get(f"/join/{table.token}/").text
    with pytest.raises(Refused, match=NO_GUESTS):
        seating.sit(table.pk, guest, table.token)


def test_a_stranger_with_the_link_is_asked_to_sign_up_and_is_made_no_guest(table, client):
    link = f"/join/{table.token}/"
    page = client.get(link).text
    assert "Sign up to take a seat" in page
    assert 'name="name"' not in page
    assert NO_GUESTS in client.post(link, {"name": "Pat"}).context["refusal"]
    assert User.objects.count() == table.seats.count() == 1


def test_a_guest_cannot_be_invited_from_the_table_or_the_form(table, mina, guest):
    befriend(mina, guest)
    client = client_for(mina)
    assert 'id="invite-visitor"' not in client.get(table.get_absolute_url()).text
    with pytest.raises(Refused, match=NO_GUESTS):
        invitations.invite(table.pk, mina, [guest])
    assert NO_GUESTS in client.post(NEW, FORM | {"is_rated": "on", "friends": "visitor"}).text
    assert Table.objects.count() == 1


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_a_rated_table_has_one_of_the_options_that_its_game_requires(mina, game):
    table = lifecycle.open_table(mina, game, most_seats=2, options=(), is_rated=True)
    assert table.options == list(game.rated_options[:1])


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_a_rematch_is_rated_too(table, mina, omar):
    match = started(table, omar)
    move(match, "resign", 0)
    rematches.offer_or_accept(match.pk, mina)
    assert rematches.offer_or_accept(match.pk, omar).match.is_rated


def test_the_table_its_link_the_lists_and_the_match_say_rated(table, mina, omar):
    host = client_for(mina)
    assert "· Rated" in words(host.get(table.get_absolute_url()).text)
    assert "· Rated" in words(host.get("/").text)
    assert "will change your rating" in client_for(omar).get(f"/join/{table.token}/").text
    match = started(table, omar)
    assert "· Rated" in words(host.get("/").text)
    assert "Earthquake Rated" in words(host.get(match.get_absolute_url()).text)
