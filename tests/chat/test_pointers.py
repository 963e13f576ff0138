"""Lines that point at something on the table, shown with Entropia."""

import re
from html import unescape

import pytest

from cardgames.accounts.models import Block, User
from cardgames.chat.models import Line
from cardgames.chat.pointers import Pointer
from cardgames.chat.send import MAX_BURST_LINES, say
from cardgames.lobby.tables import lifecycle, seating
from games import registry
from tests.games.entropia.positions import position
from tests.play.pages import HTMX, client_for, words

DRIFTER = Pointer("planet-1-drifter", "omar’s Drifter")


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
    assert Line.objects.get().text == f"[{table.match.seats.get(number=1).user}’s Drifter]"
    assert client_for(ines).get(address).status_code == 404


def test_a_line_is_stored_once_as_words_and_shown_with_a_chip(room, mina, omar):
    for _retry in range(2):
        post(room, mina, DRIFTER.signed(room.pk), "take it")
    assert Line.objects.get().text == "[omar’s Drifter] take it"
    assert 'data-points-at="planet-1-drifter"' in lines(room, omar)
    assert "omar’s Drifter take it" in words(lines(room, omar))


def test_a_label_stays_text_whatever_the_name_in_it(room, mina, omar):
    line = say(room.pk, mina, "[him]", pointer=Pointer("seat-1", "\u2068<i>] x\u2069"))
    assert (line.label, line.typed) == ("<i>] x", "[him]")
    assert "<i>" not in lines(room, omar)


def test_typed_brackets_make_no_chip(room, mina, omar):
    say(room.pk, mina, "[omar’s Drifter] take it")
    assert "chat-chip" not in lines(room, omar)


@pytest.mark.parametrize("pointer", ["seat-1", "é:é", DRIFTER.signed("another-room")])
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
    say(room.pk, mina, "", pointer=DRIFTER)
    Line.objects.update(text="")
    assert "chat-chip" not in lines(room, omar)
