import json

import pytest
from asgiref.sync import sync_to_async
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardgames.accounts import presence
from cardgames.accounts.models import Block, User
from cardgames.accounts.sanctions import FOREVER
from cardgames.chat import models, moderation, rooms, send
from cardgames.chat.excerpts import Excerpt
from cardgames.chat.models import Line, Room
from cardgames.clubs import membership, organising
from cardgames.common.refusals import Refused
from cardgames.lobby.tables import lifecycle
from cardgames.realtime import broadcast
from games import earthquake
from tests import sample_club
from tests.clubs.factories import club_with
from tests.members.factories import crowd
from tests.play.pages import PATIENCE_SECONDS, client_for, socket_to


def member_of(club, user):
    return rooms.membership(club.room_id, user.pk)


def fill(club, author, count):
    """Adds lines faster than anyone may."""
    last = Room.objects.get(pk=club.room_id).last_number
    numbers = range(last + 1, last + count + 1)
    Line.objects.bulk_create(Line(room=club.room, author=author, number=n) for n in numbers)
    Room.objects.filter(pk=club.room_id).update(last_number=last + count)


def test_a_newcomer_reads_earlier_lines_but_only_later_ones_are_unread(mina, omar):
    club, client = club_with(mina), client_for(omar)
    send.say(club.room_id, mina, "Before you came")
    membership.join(club.token, omar)
    assert "Before you came" in client.get(club.get_absolute_url()).text
    assert "unread message" not in client.get("/clubs/").text
    send.say(club.room_id, mina, "Welcome")
    assert "1 unread message" in client.get("/clubs/").text
    assert "Back to the club" in client.get(club.room.get_absolute_url()).text
    assert "unread message" not in client.get("/clubs/").text


def test_blocks_and_mutes_hold_in_a_clubs_chat(mina, omar, ines):
    club = club_with(mina, omar, ines)
    Block.objects.create(blocker=omar, blocked=mina)
    send.say(club.room_id, mina, "Anyone?")
    assert [len(Excerpt.latest(member_of(club, each)).lines) for each in (omar, ines)] == [0, 1]
    User.objects.filter(pk=ines.pk).update(muted_until=FOREVER)
    with pytest.raises(Refused, match="muted"):
        send.say(club.room_id, ines, "Me")


def test_someone_removed_loses_the_chat_but_can_report_what_they_saw(mina, omar):
    club, client = club_with(mina, omar), client_for(omar)
    send.say(club.room_id, mina, "Get out")
    organising.remove_member(club.pk, mina, omar.pk)
    send.say(club.room_id, mina, "He has gone")
    paths = ("", "lines/1/report/", "lines/2/report/")
    answers = [client.get(club.room.get_absolute_url() + path).status_code for path in paths]
    assert answers == [404, 200, 404]


def test_a_line_costs_the_same_queries_and_one_message_in_a_club_of_any_size(mina, monkeypatch):
    club, sent, counts = club_with(mina), [], []
    monkeypatch.setattr(broadcast, "send_all", sent.extend)
    for newcomers in ([], crowd(40)):
        sample_club.add_members(club, *newcomers)
        with CaptureQueriesContext(connection) as queries:
            send.say(club.room_id, mina, "Hello")
        counts.append(len(queries))
    assert (counts[0], len(sent)) == (counts[1], 2)


def test_a_long_chat_is_fetched_by_its_recent_lines_and_can_be_read_to_its_start(mina, monkeypatch):
    monkeypatch.setattr(models, "RECENT_LINES", 20)
    club = club_with(mina)
    fill(club, mina, 118)
    first = Excerpt.latest(member_of(club, mina))
    assert (first.cursor.checksum, first.has_older) == (sum(range(81, 119)), True)
    assert not Excerpt.latest(member_of(club, mina), before=51).has_older
    fill(club, mina, 1)
    added = Excerpt.since(member_of(club, mina), first.cursor)
    assert (added.is_addition, len(added.lines)) == (True, 1)
    fill(club, mina, 1)  # The recent lines now begin later, so all are drawn again, once.
    redrawn = Excerpt.since(member_of(club, mina), added.cursor)
    assert (redrawn.is_addition, redrawn.cursor.last) == (False, 120)
    assert Excerpt.since(member_of(club, mina), redrawn.cursor).is_addition
    moderation.set_hidden(Line.objects.get(number=110).pk, is_hidden=True)
    assert not Excerpt.since(member_of(club, mina), redrawn.cursor).is_addition


async def frames_after_a_line(socket, club, author):
    """Returns what the socket sends before a marker that follows the line to the same group."""
    await socket.nudges()
    await sync_to_async(send.say)(club.room_id, author, "Hi")
    await sync_to_async(broadcast.send)(rooms.channel_group(club.room_id), {"type": "warnings"})
    frames = []
    while "warnings" not in (frame := json.loads(await socket.next_frame("{"))):
        frames.append(frame)
    return frames


@pytest.mark.django_db(transaction=True)
async def test_a_page_hears_of_lines_apart_and_never_of_a_blocked_persons(mina, omar, ines):
    club = await sync_to_async(club_with)(mina, omar, ines)
    await Block.objects.acreate(blocker=ines, blocked=omar)
    socket = socket_to(f"/clubs/{club.pk}/socket/", await sync_to_async(client_for)(omar))
    assert (await socket.connect(PATIENCE_SECONDS))[0]
    assert presence.online_among([mina.pk, omar.pk]) == {omar.pk}
    assert await frames_after_a_line(socket, club, mina) == [{"chat": True}]
    assert await frames_after_a_line(socket, club, ines) == []
    await sync_to_async(lifecycle.open_table)(mina, earthquake.GAME, most_seats=2, club=club)
    assert json.loads(await socket.next_frame("{")) == {"nudge": True}
    await sync_to_async(organising.remove_member)(club.pk, mina, omar.pk)
    assert await socket.closing_code() == 4001
    await socket.disconnect(timeout=PATIENCE_SECONDS)


@pytest.mark.django_db(transaction=True)
async def test_someone_who_leaves_hears_no_more_of_the_club(mina, omar):
    club = await sync_to_async(club_with)(mina, omar)
    path, client = f"/clubs/{club.pk}/socket/", await sync_to_async(client_for)(omar)
    socket = socket_to(path, client)
    assert (await socket.connect(PATIENCE_SECONDS))[0]
    await sync_to_async(membership.leave)(club.pk, omar)
    assert await socket.closing_code() == 4001
    await socket.disconnect(timeout=PATIENCE_SECONDS)
    socket = socket_to(path, client)
    assert not (await socket.connect(PATIENCE_SECONDS))[0]
    await socket.disconnect(timeout=PATIENCE_SECONDS)
