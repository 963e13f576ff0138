"""Lines that point at something on the table, shown with Entropia."""

import re
from html import unescape

import pytest

from cardgames.accounts.models import Block, Sanction, User
from cardgames.chat import rooms
from cardgames.chat.excerpts import Excerpt
from cardgames.chat.models import Line
from cardgames.chat.pointers import Pointer
from cardgames.chat.send import MAX_BURST_LINES, say
from cardgames.lobby.tables import lifecycle, seating
from cardgames.members.personal_data.deletion import delete_account
from cardgames.moderation.reports.evidence import lines_around
from cardgames.moderation.sanctions.impose_and_lift import Ruling, impose, lift
from games import registry
from tests.games.entropia.positions import position
from tests.members.factories import downloaded
from tests.play.pages import HTMX, client_for, words

DRIFTER = Pointer("planet-1-drifter", "Flint’s Drifter")


def post(room, user, pointer, text=""):
    fields = {"text": text, "pointer": pointer, "key": "k"}
    return client_for(user).post(f"/chat/{room.pk}/say/", fields, headers=HTMX)


def lines(room, user):
    return client_for(user).get(f"/chat/{room.pk}/lines/", headers=HTMX).text


@pytest.fixture
def table(mina, omar, monkeypatch):
    game = registry.get("entropia")
    state = position("void", "storm", boards={1: "2 drifter, lava"})
    monkeypatch.setattr(game.rules, "start", lambda setup, chance: (state, ()))
    table = lifecycle.open_table(mina, game, most_seats=2)
    seating.sit(table.pk, omar, table.token)
    table.refresh_from_db()
    return table


def test_a_player_is_offered_each_seat_and_planet_and_nobody_else_is(table, mina, ines):
    address = f"/matches/{table.match_id}/targets/"
    page = client_for(mina).get(table.match.get_absolute_url()).text
    offered = re.findall(
        r'value="(.*?)" data-points-at="(.*?)"', client_for(mina).get(address).text
    )
    places = [place for _signed, place in offered]
    assert address in page
    assert places == ["seat-0", "seat-1", "planet-1-drifter", "planet-1-lava-world"]
    assert set(places) <= set(" ".join(re.findall(r'data-place="(.*?)"', page)).split())
    post(table.room, mina, unescape(offered[2][0]))
    assert Line.objects.get().text == "[Seat 1’s Drifter]"
    assert f"{table.match.seats.get(number=1).user}’s Drifter" in words(lines(table.room, mina))
    assert client_for(ines).get(address).status_code == 404


def test_a_line_is_stored_once_as_words_and_shown_with_a_chip(room, mina, omar):
    for _retry in range(2):
        post(room, mina, DRIFTER.signed(room.pk), "take it")
    assert Line.objects.get().text == "[Flint’s Drifter] take it"
    assert 'data-points-at="planet-1-drifter"' in lines(room, omar)
    assert "Flint’s Drifter take it" in words(lines(room, omar))


def test_a_label_stays_text_whatever_the_name_in_it(room, mina, omar):
    line = say(room.pk, mina, "[him]", pointer=Pointer("seat-1", "\u2068<i>] x\u2069"))
    assert (line.label, line.typed) == ("<i>] x", "[him]")
    assert "<i>" not in lines(room, omar)


def test_typed_brackets_make_no_chip(room, mina, omar):
    say(room.pk, mina, "[omar’s Drifter] take it")
    assert "chat-chip" not in lines(room, omar)


@pytest.mark.parametrize(
    "pointer", ["seat-1", "é:é", DRIFTER.signed("another-room")], ids=["bare", "garbled", "foreign"]
)
def test_only_what_was_offered_in_this_room_can_be_pointed_at(room, mina, pointer):
    assert post(room, mina, pointer, "hello").status_code == 422
    assert not Line.objects.exists()


def test_mutes_blocks_and_the_rate_limit_hold(room, mina, omar, clock):
    Block.objects.create(blocker=omar, blocked=mina)
    signed = DRIFTER.signed(room.pk)
    answers = [post(room, mina, signed, str(n)).status_code for n in range(MAX_BURST_LINES + 1)]
    assert answers == [204] * MAX_BURST_LINES + [429]
    assert "Drifter" not in lines(room, omar)
    User.objects.filter(pk=omar.pk).update(muted_until="2999-01-01T00:00Z")
    assert "muted" in post(room, omar, signed).text


def test_a_deleted_line_loses_its_chip(room, mina, omar):
    say(room.pk, mina, "", pointer=Pointer("seat-1", "Seat 1", omar.pk, "Seat 1"))
    delete_account(mina)
    assert not omar.chat_mentions.exists()
    assert "chat-chip" not in lines(room, omar)


def offered_for(table, seat, user):
    """The signed pointer at a seat, as the user's page holds it."""
    choices = client_for(user).get(f"/matches/{table.match_id}/targets/").text
    return unescape(re.search(f'value="(.*?)" data-points-at="seat-{seat.number}"', choices)[1])


@pytest.fixture
def at_omar(table, mina, omar):
    return offered_for(table, table.match.seats.get(user=omar), mina)


@pytest.fixture
def staff(db):
    return User.objects.create_superuser("root")


def test_a_deleted_player_is_named_nowhere_even_by_a_page_left_open(table, at_omar, mina, omar):
    post(table.room, mina, at_omar, "before")
    delete_account(omar)
    post(table.room, mina, at_omar, "after")
    chat = words(lines(table.room, mina))
    page = client_for(mina).get(table.match.get_absolute_url()).text
    assert "Deleted player before" in chat
    assert "Deleted player after" in chat
    assert '<span class="chat-chip">Deleted player</span> after' in page
    assert "omar" not in page + str(downloaded(mina))


def test_copies_of_a_line_keep_a_seat_and_no_name(table, at_omar, mina, omar, staff):
    post(table.room, mina, at_omar, "is a fool")
    line = Line.objects.get()
    (sanction,) = impose(staff, mina, Ruling(Sanction.Kind.HIDDEN_LINE, "Rude", line=line))
    (copy,) = lines_around(line)
    seat = table.match.seats.get(user=omar)
    assert sanction.line_text == copy.text == f"[Seat {seat.number}] is a fool"
    assert "omar" in client_for(staff).get(f"/admin/chat/line/{line.pk}/change/").text


def test_an_open_page_follows_the_reset_name_of_a_silent_player(table, at_omar, mina, omar, staff):
    post(table.room, mina, at_omar)
    drawn = Excerpt.latest(rooms.membership(table.room_id, mina.pk))
    (reset,) = impose(staff, omar, Ruling(Sanction.Kind.NAME_RESET, "Rude"))
    redrawn = Excerpt.since(rooms.membership(table.room_id, mina.pk), drawn.cursor)
    omar.refresh_from_db()
    assert [each.label for each in redrawn.displayed_lines] == [omar.username] != ["omar"]
    lift(staff, reset, "A mistake")
    assert "<bdi>omar</bdi>" in lines(table.room, mina)


def test_a_chip_names_its_reader_and_tells_namesakes_apart(table, at_omar, mina, omar):
    User.objects.update(display_name="Sam")
    post(table.room, mina, at_omar)
    assert "<bdi>Sam (@omar)</bdi>" in lines(table.room, omar)


def test_a_bot_is_called_by_its_name(mina, omar):
    table = lifecycle.open_table(mina, registry.get("entropia"), most_seats=3)
    seating.sit(table.pk, omar, table.token)
    seating.add_bot(table.pk, mina)
    lifecycle.start(table.pk, mina)
    table.refresh_from_db()
    post(table.room, mina, offered_for(table, table.match.seats.get(user=None), mina))
    assert Line.objects.get().text == "[Halo]"
    assert "<bdi>Halo</bdi>" in lines(table.room, omar)
