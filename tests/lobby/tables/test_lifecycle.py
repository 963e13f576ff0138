from datetime import UTC, datetime

import pytest

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.tables import attendance, lifecycle, limits, seating
from cardgames.matches import interventions
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from tests.matches import playing
from tests.matches.playing import move, position, work
from tests.play.pages import HTMX, client_for, words
from tests.threads import together

FORM = {"most_seats": "3", "clock": "3d", "is_public": "yes", "options": ["long-game"]}


def press(user, table, button):
    return client_for(user).post(f"/tables/{table.pk}/{button}/", follow=True)


def seated(table):
    return [str(seat.user or "bot") for seat in table.seats.all()]


def test_a_table_opens_with_its_seats_options_link_and_qr_code(mina):
    page = client_for(mina).post("/games/earthquake/tables/new/", FORM, follow=True)
    table = Table.objects.get()
    assert (table.most_seats, table.options, table.clock) == (3, ["long-game"], "3d")
    assert table.is_public
    assert f"http://testserver/join/{table.token}/" in page.text
    assert "segno" in page.text


@pytest.mark.parametrize("bad", [{"most_seats": "9"}, {"options": ["cheat"]}, {"clock": "2d"}])
def test_a_choice_that_is_not_on_offer_is_named_and_the_rest_is_kept(mina, bad):
    page = client_for(mina).post("/games/earthquake/tables/new/", FORM | bad)
    assert "is not one of the available choices" in page.text
    assert page.context["form"]["is_public"].value() == "yes"
    assert not Table.objects.exists()


def test_a_stranger_at_a_tables_address_is_offered_a_login_that_leads_back(table):
    address = table.get_absolute_url()
    assert f'?next={address}">Playing here? Log in' in client_for(None).get(address).text


def test_fetching_a_link_takes_no_seat(table, omar):
    for user in (None, omar):
        page = client_for(user).get(f"/join/{table.token}/")
        assert "mina invites you to play Earthquake" in words(page.text)
    assert seated(table) == ["mina"]


def test_taking_the_last_seat_starts_the_match_for_both(table, mina, omar):
    page = client_for(omar).post(f"/join/{table.token}/", follow=True)
    address = Match.objects.get().get_absolute_url()
    assert page.redirect_chain[-1][0] == address
    assert client_for(mina).get(table.get_absolute_url(), headers=HTMX)["HX-Redirect"] == address


def test_a_live_match_does_not_start_behind_its_hosts_back(clock, table, mina, omar):
    clock.shift(attendance.PRESENT_SECONDS + 1)
    page = client_for(omar).post(f"/join/{table.token}/", follow=True)
    assert "waiting for mina." in page.text
    assert not Match.objects.exists()
    client_for(mina).get(table.get_absolute_url())
    assert Match.objects.get().clock == Clock.LIVE


@pytest.mark.django_db(transaction=True)
def test_of_two_people_who_take_the_last_seat_together_one_is_seated(table, omar, ines):
    def sit(client):
        return lambda: words(client.post(f"/join/{table.token}/", follow=True).text)

    pages = together(sit(client_for(omar)), sit(client_for(ines)))
    assert sum("You were not seated" in page for page in pages) == 1
    assert Match.objects.get().seats.count() == 2


def test_sitting_down_twice_takes_one_seat(big_table, omar):
    for _tap in range(2):
        seating.sit(big_table.pk, omar, big_table.token)
    assert seated(big_table) == ["mina", "omar"]


def test_a_by_link_table_is_closed_to_those_without_the_link(table, omar):
    page = client_for(omar).post(table.get_absolute_url(), follow=True)
    assert page.status_code == 403
    assert table.token not in page.text
    assert seated(table) == ["mina"]


def test_a_public_table_seats_anyone_but_shows_its_link_only_to_the_seated(mina, omar, game):
    table = lifecycle.open_table(mina, game, most_seats=3, is_public=True)
    assert table.token not in client_for(omar).get(table.get_absolute_url()).text
    assert table.token in client_for(omar).post(table.get_absolute_url(), follow=True).text


def test_a_revoked_link_stops_working(table, mina, omar):
    press(mina, table, "link")
    page = client_for(omar).post(f"/join/{table.token}/")
    assert (page.status_code, seated(table)) == (404, ["mina"])
    assert "no longer works" in page.text


def test_the_host_adds_and_removes_bots_up_to_the_seats(table, mina):
    press(mina, table, "bots")
    assert "Every seat at this table is taken." in press(mina, table, "bots").text
    assert seated(table) == ["mina", "bot"]
    press(mina, table, f"seats/{table.seats.last().pk}/remove")
    assert seated(table) == ["mina"]


@pytest.mark.parametrize("button", ["bots", "start", "cancel", "link", "seats/1/remove"])
def test_only_the_host_runs_the_table(big_table, omar, button):
    seating.sit(big_table.pk, omar, big_table.token)
    assert "Only the table’s host" in press(omar, big_table, button).text


def test_a_player_leaves(big_table, omar):
    seating.sit(big_table.pk, omar, big_table.token)
    press(omar, big_table, "leave")
    assert seated(big_table) == ["mina"]


def test_a_cancelled_table_says_so_and_seats_nobody(table, mina, omar):
    press(mina, table, "cancel")
    assert "was cancelled" in client_for(omar).post(f"/join/{table.token}/", follow=True).text
    assert seated(table) == ["mina"]


def test_a_table_starts_with_fewer_than_its_most_seats_but_not_alone(big_table, mina, omar):
    assert "not enough players" in press(mina, big_table, "start").text
    seating.sit(big_table.pk, omar, big_table.token)
    press(mina, big_table, "start")
    state = position(Match.objects.get()).state
    assert (len(state.players), state.target) == (2, 100)


def test_a_match_against_bots_alone_has_no_clock(table, mina):
    seating.add_bot(table.pk, mina)
    assert lifecycle.start(table.pk, mina).clock == Clock.NONE


def test_one_post_starts_a_match_against_a_bot_and_a_second_tap_finds_it(mina):
    client = client_for(mina)
    first, second = (client.post("/games/earthquake/play/").url for _tap in range(2))
    match = Match.objects.get()
    assert first == second == match.get_absolute_url()
    work()
    move(match, seat=0)
    assert client.post("/games/earthquake/play/").url != first


def test_posting_while_logged_out_leads_to_logging_in_and_back(client, table, settings):
    settings.ADMISSION = "members"
    link = f"/join/{table.token}/"
    page = client.post(link, headers={"Referer": f"http://testserver{link}"}, follow=True)
    assert page.context["redirect_field_value"] == link


@pytest.mark.parametrize(
    ("limit", "message"),
    [("MAX_OPEN_TABLES", "2 open tables"), ("MAX_RUNNING_MATCHES", "2 matches under way")],
)
def test_one_person_has_only_so_many_tables(table, mina, game, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 2)
    lifecycle.open_table(mina, game, most_seats=2)
    with pytest.raises(Refused, match=message):
        lifecycle.open_table(mina, game, most_seats=2)


def test_a_match_counts_until_its_person_resigns_even_if_a_bot_minds_the_seat(
    mina, omar, ines, game, monkeypatch
):
    monkeypatch.setattr(limits, "MAX_RUNNING_MATCHES", 1)
    match = playing.start(mina, omar, ines)
    interventions.hand_to_bot(match.pk, 0)
    playing.move(match, "resign", seat=1)
    lifecycle.open_table(omar, game, most_seats=2)
    with pytest.raises(Refused, match="under way"):
        lifecycle.open_table(mina, game, most_seats=2)


def test_a_bot_plays_at_the_level_that_was_picked(table, mina):
    client = client_for(mina)
    assert "Hard bot" in client.post(f"/tables/{table.pk}/bots/", {"bot": "hard"}, follow=True).text
    for level in ("easy", "hard", "easy"):
        client.post("/games/earthquake/play/", {"bot": level})
    assert sorted(match.seats.last().bot for match in Match.objects.all()) == ["easy", "hard"]
    refused = client.post("/games/earthquake/play/", {"bot": "random"}, follow=True)
    assert "A bot is easy, normal, hard or expert." in refused.text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"is_active": False}, "closed"),
        ({"banned_until": datetime(9000, 1, 1, tzinfo=UTC)}, "banned"),
    ],
)
def test_a_request_that_began_before_its_account_was_shut_takes_no_seat(mina, change, message):
    User.objects.filter(pk=mina.pk).update(**change)
    with pytest.raises(Refused, match=message):
        limits.check_table_limits(mina)
