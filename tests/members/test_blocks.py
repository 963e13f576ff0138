import pytest
from asgiref.sync import async_to_sync, sync_to_async

from cardgames.accounts.blocks import blocked_ids, is_blocked
from cardgames.accounts.friendships import relationships_of
from cardgames.common.refusals import Refused
from cardgames.lobby.home_lists import listings_for
from cardgames.lobby.models import Table
from cardgames.lobby.tables import invitations, lifecycle, seating
from cardgames.lobby.tables.rematches import offer_or_accept
from cardgames.matches.models import Match
from cardgames.members import blocks, friend_requests, people
from cardgames.realtime.sockets import RECONNECT_CODE
from games import registry
from tests.matches.playing import move, start
from tests.members.factories import befriend, notice_texts
from tests.play.pages import client_for, watching, words


@pytest.fixture(params=["mina blocks", "omar blocks"])
def block(request, mina, omar):
    return lambda: blocks.block(*((mina, omar) if "mina" in request.param else (omar, mina)))


def table_of(host, *guests, **choices):
    table = lifecycle.open_table(host, registry.get("earthquake"), most_seats=4, **choices)
    for guest in guests:
        seating.sit(table.pk, guest, table.token)
    return table


def finished(*players):
    match = start(*players)
    for seat in range(len(players) - 1):
        move(match, "resign", seat=seat)
    return match


def test_a_block_counts_in_both_directions(mina, omar, ines, block):
    block()
    assert [blocked_ids(user.pk) for user in (mina, omar, ines)] == [{omar.pk}, {mina.pk}, set()]
    assert is_blocked(mina.pk, omar.pk)
    assert not is_blocked(mina.pk, ines.pk)


def test_friendship_invitations_and_notices_between_the_two_vanish(mina, omar, ines, block):
    befriend(ines, omar)
    friend_requests.follow_link(omar, mina)
    table = table_of(mina, friends=[omar])
    seating.leave(table_of(mina, friends=[omar]).pk, omar)
    table_of(ines, friends=[omar])
    assert len(notice_texts(mina)) == len(notice_texts(omar)) == 2
    block()
    assert (relationships_of(mina.pk), invitations.people_at(table)) == ({}, {mina.pk})
    assert (notice_texts(mina), notice_texts(omar)) == (
        [],
        ["ines invites you to play Earthquake."],
    )


def test_a_request_vanishes_and_no_other_can_be_made(mina, omar, block):
    friend_requests.ask(mina, omar)
    block()
    for attempt in (friend_requests.ask, friend_requests.follow_link):
        with pytest.raises(Refused, match="cannot be added"):
            attempt(mina, omar)
    assert (relationships_of(omar.pk), notice_texts(omar)) == ({}, [])


def test_the_host_keeps_a_shared_table(mina, omar, block):
    table = table_of(mina, omar)
    block()
    assert invitations.people_at(table) == {mina.pk}


def test_at_another_hosts_table_it_is_the_blocker_who_goes(mina, omar, ines):
    table = table_of(ines, mina, omar)
    blocks.block(mina, omar)
    assert invitations.people_at(table) == {ines.pk, omar.pk}


def test_they_cannot_sit_at_or_be_invited_to_one_table(mina, omar, ines, block):
    befriend(ines, mina, omar)
    block()
    for table in (table_of(mina), table_of(ines, mina), table_of(ines, friends=[mina])):
        with pytest.raises(Refused, match="not available"):
            seating.sit(table.pk, omar, table.token)
    with pytest.raises(Refused, match="omar cannot be invited"):
        table_of(ines, friends=[mina, omar])


def test_their_tables_matches_and_names_are_hidden_from_each_other(mina, omar, ines, block):
    table = table_of(ines, mina, is_public=True)
    Match.objects.filter(pk=start(mina, ines).pk).update(is_public=True)

    def sights():
        lists, pages = listings_for(omar), (table.get_absolute_url(), f"/join/{table.token}/")
        found = [*lists.public_tables, *lists.to_watch, *people.find("mina", omar)]
        return len(found), [client_for(omar).get(page).status_code for page in pages]

    assert sights() == (3, [200, 200])
    block()
    assert sights() == (0, [403, 404])


def test_to_the_blocked_person_the_blocker_is_like_someone_who_never_was(mina, omar):
    link = friend_requests.link_of(mina).get_absolute_url()
    blocks.block(mina, omar)
    client = client_for(omar)
    for theirs, nobodys in [("/players/mina/", "/players/sam/"), (link, "/friends/add/none/")]:
        assert words(client.get(theirs).text) == words(client.get(nobodys).text)
    assert client.post("/players/mina/friend-request/").status_code == 404
    assert "mina" not in client.get("/friends/").text


def test_a_rematch_offer_vanishes_and_no_other_can_be_made(mina, omar, block):
    match = finished(mina, omar)
    offer_or_accept(match.pk, mina)
    block()
    assert "wants a rematch" not in client_for(omar).get(match.get_absolute_url()).text
    with pytest.raises(Refused, match="Nobody from this match is available"):
        offer_or_accept(match.pk, omar)
    assert not Table.objects.still_open()


def test_a_rematch_of_three_leaves_one_of_the_two_out(mina, omar, ines, block):
    match = finished(mina, omar, ines)
    block()
    assert invitations.people_at(offer_or_accept(match.pk, mina)) == {mina.pk, ines.pk}
    assert "wants a rematch" not in client_for(omar).get(match.get_absolute_url()).text
    with pytest.raises(Refused, match="not available"):
        offer_or_accept(match.pk, omar)


def test_a_match_under_way_plays_on(mina, omar, block):
    match = start(mina, omar)
    block()
    move(match)
    assert (match.ended, match.last_move) == ("", 1)
    assert client_for(omar).get(match.get_absolute_url()).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_the_sockets_of_both_are_closed(mina, omar):
    match = start(mina, omar)

    async def closing_codes():
        async with watching(match, mina) as first, watching(match, omar) as second:
            await sync_to_async(blocks.block)(mina, omar)
            return [await first.closing_code(), await second.closing_code()]

    assert async_to_sync(closing_codes)() == [RECONNECT_CODE] * 2


def test_only_the_blocker_can_lift_a_block_and_the_friendship_stays_ended(mina, omar):
    befriend(mina, omar)
    client_for(mina).post("/players/omar/block/")
    blocks.unblock(omar, mina)
    assert is_blocked(mina.pk, omar.pk)
    client_for(mina).post("/players/omar/unblock/")
    assert (is_blocked(mina.pk, omar.pk), relationships_of(mina.pk)) == (False, {})


def test_of_two_blocks_each_holds_until_its_own_maker_lifts_it(mina, omar):
    blocks.block(mina, omar)
    blocks.block(omar, mina)
    blocks.unblock(mina, omar)
    assert is_blocked(mina.pk, omar.pk)
