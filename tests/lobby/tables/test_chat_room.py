import pytest
from asgiref.sync import sync_to_async

from cardgames.accounts.models import Block
from cardgames.chat import rooms, visibility
from cardgames.chat.send import say
from cardgames.lobby.tables import lifecycle, rematches, seating
from cardgames.realtime.sockets import redraw_warnings
from tests.matches import playing
from tests.play.pages import client_for, socket_to, watching


def members(table):
    return set(table.room.members.values_list("user__username", flat=True))


def start(table, guest):
    seating.sit(table.pk, guest, table.token)
    table.refresh_from_db()
    return table.match


async def is_nudged(socket):
    """Whether a nudge has come, as told by the answer to a ping that follows the deliveries."""
    await socket.receive_nothing(0.05)
    return "nudge" in await socket.ping()


def test_whoever_is_seated_is_in_the_chat(big_table, mina, omar, ines):
    for guest in (omar, ines):
        seating.sit(big_table.pk, guest, big_table.token)
    assert members(big_table) == {"mina", "omar", "ines"}
    seating.leave(big_table.pk, omar)
    seating.remove_seat(big_table.pk, mina, big_table.seats.get(user=ines).pk)
    assert members(big_table) == {"mina"}
    lifecycle.cancel(big_table.pk, mina)
    assert members(big_table) == set()


def test_the_chat_runs_before_during_and_after_the_match(table, mina, omar):
    say(table.room_id, mina, "said before")
    match = start(table, omar)
    say(table.room_id, omar, "said during")
    playing.move(match, "resign", 0)
    say(table.room_id, mina, "said after")
    page = client_for(omar).get(match.get_absolute_url()).text
    assert all(f"said {when}" in page for when in ("before", "during", "after"))


def test_a_rematch_has_a_room_of_its_own(table, omar):
    match = start(table, omar)
    playing.move(match, "resign", 0)
    rematch = rematches.offer_or_accept(match.pk, omar)
    assert rematch.room != table.room
    assert members(rematch) == {"omar"}


def test_onlookers_see_no_chat_at_the_table_or_the_match(table, mina, omar, ines):
    say(table.room_id, mina, "a secret")
    pages = [client_for(user).get(f"/join/{table.token}/") for user in (ines, None)]
    match = start(table, omar)
    pages += [client_for(user).get(match.get_absolute_url()) for user in (ines, None)]
    for page in pages:
        assert page.status_code == 200
        assert "a secret" not in page.text
        assert table.room_id not in page.text


def test_a_match_against_bots_has_no_chat(mina, game):
    match = lifecycle.play_a_bot(mina, game)
    assert members(match.table) == set()
    assert 'id="chat"' not in client_for(mina).get(match.get_absolute_url()).text


def test_the_home_page_counts_each_readers_unread_lines(table, big_table, mina, omar, ines):
    start(table, omar)
    for guest in (omar, ines):
        seating.sit(big_table.pk, guest, big_table.token)
    for author in (omar, omar, omar, mina):
        say(table.room_id, author, "la")
    for author in (omar, ines):
        say(big_table.room_id, author, "la")
    visibility.mark_read(rooms.membership(table.room_id, mina.pk), 1)
    Block.objects.create(blocker=mina, blocked=ines)
    page = client_for(mina).get("/").text
    assert "2 unread messages" in page
    assert "1 unread message<" in page


@pytest.mark.django_db(transaction=True)
async def test_a_matchs_socket_tells_players_of_a_line_but_not_spectators(table, mina, omar, ines):
    match = await sync_to_async(start)(table, omar)
    async with watching(match, omar) as his, watching(match, ines) as hers:
        await sync_to_async(say)(table.room_id, mina, "hello")
        assert await his.next_frame("{") == '{"nudge": true}'
        assert not await is_nudged(hers)


@pytest.mark.django_db(transaction=True)
async def test_a_socket_left_open_hears_nothing_after_leaving_the_table(big_table, mina, omar):
    await sync_to_async(seating.sit)(big_table.pk, omar, big_table.token)
    client = await sync_to_async(client_for)(omar)
    page = await sync_to_async(client.get)(big_table.get_absolute_url())
    socket = socket_to(page.context["nudges"], client)
    await socket.connect()
    await sync_to_async(say)(big_table.room_id, mina, "hello")
    assert await socket.next_frame("{") == '{"nudge": true}'
    await sync_to_async(seating.leave)(big_table.pk, omar)
    # A marker that follows the nudges of his leaving, however long those take.
    await sync_to_async(redraw_warnings)(omar.pk)
    while "warnings" not in await socket.next_frame("{"):
        pass
    await socket.nudges()
    await sync_to_async(say)(big_table.room_id, mina, "he has gone")
    assert not await is_nudged(socket)
    await socket.disconnect()
