import pytest

from cardgames.clubs import membership
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.tables import invitations, invitees, lifecycle, rematches, seating
from cardgames.matches.models import Match
from cardgames.members import blocks
from games import earthquake
from tests.clubs.factories import club_with
from tests.matches.playing import finish_turn, move, wait
from tests.members.factories import befriend, crowd
from tests.play.pages import client_for

NEW_TABLE = "/games/earthquake/tables/new/"
SETTINGS = {"most_seats": 2, "clock": "1d", "is_public": "no"}


def table_for(club, host, seats=2):
    return lifecycle.open_table(host, earthquake.GAME, most_seats=seats, clock="1d", club=club)


def clubhouse(user, club):
    return client_for(user).get(club.get_absolute_url()).text


def test_club_mates_challenge_each_other_without_being_friends(mina, omar):
    club, client = club_with(mina, omar), client_for(omar)
    assert "/players/mina/challenge/" in client.get("/players/mina/").text
    address = f"{NEW_TABLE}?friends=mina&club={club.pk}"
    picker = client.get(f"/players/mina/challenge/?club={club.pk}")
    assert address.replace("&", "&amp;") in picker.text
    assert f'value="{club.pk}" selected' in client.get(address).text
    client.post(address, SETTINGS | {"friends": "mina", "club": club.pk})
    table = Table.objects.get()
    assert (table.club, table.is_invited(mina.pk)) == (club, True)


def test_leaving_or_a_block_ends_that_in_the_same_words_as_for_a_stranger(mina, omar, ines):
    club, table = club_with(mina, omar, ines), table_for(None, mina, seats=3)
    assert "/omar/invite/" in client_for(mina).get(table.get_absolute_url()).text
    membership.leave(club.pk, omar)
    blocks.block(ines, mina)
    assert "/invite/" not in client_for(mina).get(table.get_absolute_url()).text
    assert "/challenge/" not in client_for(mina).get("/players/omar/").text
    assert client_for(ines).get("/players/mina/challenge/").status_code == 302
    for person in (omar, ines):
        with pytest.raises(Refused, match="only your friends and members of your clubs"):
            invitations.invite(table.pk, mina, [person])


def test_a_long_list_keeps_every_friend_this_club_and_whoever_is_named(mina, monkeypatch):
    monkeypatch.setattr(invitees, "MAX_CLUB_MATES_LISTED", 1)
    elsewhere, named, here, friend = crowd(4)
    club_with(mina, elsewhere, named)
    befriend(mina, friend)
    listed = invitees.listed_for(mina.pk, club_with(mina, here).pk, [named.username])
    assert list(listed) == [friend, here, named]


def test_a_member_finds_the_table_sits_with_no_link_and_others_can_watch(mina, omar, ines):
    club = club_with(mina, omar, ines)
    table = table_for(club, mina)
    assert table.get_absolute_url() in clubhouse(omar, club)
    assert "The Owls" in client_for(omar).get(table.get_absolute_url()).text
    client_for(omar).post(table.get_absolute_url())
    table.refresh_from_db()
    shown = clubhouse(ines, club)
    assert table.match.get_absolute_url() in shown
    assert table.get_absolute_url() not in shown
    blocks.block(omar, ines)
    assert table.match.get_absolute_url() not in clubhouse(ines, club)


def test_a_tournaments_table_leads_members_to_its_match(mina, omar, ines):
    table = table_for(club_with(mina, omar, ines), mina)
    seating.sit(table.pk, omar)
    Match.objects.update(occasion=Match.Occasion.TOURNAMENT)
    answer = client_for(ines).get(table.get_absolute_url())
    assert answer.url == Match.objects.get().get_absolute_url()


def test_a_stranger_needs_the_link_and_learns_nothing_of_the_club(mina, omar):
    club, client = club_with(mina), client_for(omar)
    table = table_for(club, mina, seats=3)
    assert client.get(table.get_absolute_url()).status_code == 403
    with pytest.raises(Refused, match="need this table’s link"):
        seating.sit(table.pk, omar)
    link = f"/join/{table.token}/"
    for shown in (client.get(link), client.post(link, follow=True)):
        assert shown.status_code == 200
        assert "The Owls" not in shown.text
        assert club.pk not in shown.text


def test_a_block_hides_a_clubs_table(mina, omar):
    club = club_with(mina, omar)
    table = table_for(club, mina)
    blocks.block(mina, omar)
    assert table.pk not in clubhouse(omar, club)
    assert client_for(omar).get(table.get_absolute_url()).status_code == 403


def test_someone_who_has_left_has_no_table_in_the_club(mina, omar):
    club = club_with(mina, omar)
    table = table_for(club, omar)
    membership.leave(club.pk, omar)
    assert table.pk not in clubhouse(mina, club)
    with pytest.raises(Refused, match="need this table’s link"):
        seating.sit(table.pk, mina)
    with pytest.raises(Refused, match="no longer in that club"):
        table_for(club, omar)
    answer = client_for(omar).post(NEW_TABLE, SETTINGS | {"club": club.pk})
    assert "no longer in that club" in answer.text


def test_a_rematch_keeps_the_club_if_a_member_offers_it(mina, omar):
    club = club_with(mina)
    table = table_for(club, mina)
    seating.sit(table.pk, omar, table.token)
    table.refresh_from_db()
    move(table.match, "resign")
    outsiders = rematches.offer_or_accept(table.match_id, omar)
    assert outsiders.club is None
    lifecycle.cancel(outsiders.pk, omar)
    assert rematches.offer_or_accept(table.match_id, mina).club == club


def test_the_match_of_a_host_who_has_left_is_listed_only_if_it_is_a_tournaments(mina, omar, ines):
    club = club_with(mina, omar)
    table = table_for(club, omar)
    membership.leave(club.pk, omar)
    seating.sit(table.pk, ines, table.token)
    match = Match.objects.get().get_absolute_url()
    assert match not in clubhouse(mina, club)
    Match.objects.update(occasion=Match.Occasion.TOURNAMENT)
    assert match in clubhouse(mina, club)


def test_the_order_of_invitees_tells_nobody_who_is_in_another_club(mina):
    first, second = crowd(2)
    club_with(mina, first, second)
    assert list(invitees.listed_for(mina.pk, club_with(second).pk)) == [first, second]


def test_a_match_with_a_new_move_is_listed_before_later_ones_that_stand_still(mina, omar, clock):
    club = club_with(mina, omar)
    for _table in range(2):
        seating.sit(table_for(club, mina).pk, omar)
        wait(clock, minutes=1)
    older, newer = Match.objects.order_by("started_at")
    finish_turn(older)
    shown = clubhouse(mina, club)
    assert shown.index(older.get_absolute_url()) < shown.index(newer.get_absolute_url())
