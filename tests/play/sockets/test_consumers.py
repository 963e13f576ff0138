import asyncio
import json
from functools import partial

import pytest
from asgiref.sync import sync_to_async
from channels.layers import InMemoryChannelLayer, get_channel_layer
from django.conf import settings
from django.test import Client

from cardgames.common.limits import MAX_FRAME_BYTES
from cardgames.matches.updates import seat_group
from cardgames.play.page import rendering
from cardgames.play.page.scene import Scene
from cardgames.play.sockets import feeds
from cardgames.realtime import sockets
from cardgames.realtime.sockets import RECONNECT_CODE
from tests.games.earthquake.positions import position as earthquake
from tests.matches import playing
from tests.play.pages import (
    PATIENCE_SECONDS,
    logged_moves,
    recap,
    socket_to,
    stamp,
    watching,
    words,
)

pytestmark = pytest.mark.django_db(transaction=True)

PLAY = {"decision": 0, "action": "set:wizard:1:0"}
move, causes = sync_to_async(playing.move), sync_to_async(playing.causes)


def has_members(group):
    """Redis's layer puts a prefix before the name."""
    return any(name.endswith(group) for name in get_channel_layer().groups)


def expire_every_group():
    get_channel_layer().groups.clear()


async def test_a_move_reaches_both_players_and_a_spectator(match, mina, omar):
    async with (
        watching(match, mina) as hers,
        watching(match, omar) as his,
        watching(match, None) as theirs,
    ):
        await hers.send_json_to(PLAY)
        assert "You played 1 Wizard" in words(await hers.update())
        assert "mina played 1 Wizard" in recap(await his.update())
        assert "mina played 1 Wizard" in words(await theirs.update())


@pytest.mark.skipif(bool(settings.REDIS_URL), reason="Redis decides when messages arrive.")
async def test_the_opponent_is_drawn_before_the_mover(match, mina, omar, monkeypatch):
    drawn = []

    def draw_update(scene):
        drawn.append((scene.number, scene.seat))
        return rendering.draw_update(scene)

    monkeypatch.setattr(feeds, "draw_update", draw_update)
    async with watching(match, mina) as hers, watching(match, omar) as his:
        await his.ping()
        await hers.send_json_to(PLAY)
        await asyncio.gather(hers.update(), his.update())
    assert [seat for number, seat in drawn if number == 1][:2] == [1, 0]


async def test_a_move_is_drawn_without_reading_the_database(match, omar, monkeypatch):
    async with watching(match, omar) as socket:
        # Any other query from the event loop would raise by itself.
        monkeypatch.delattr(Scene, "load")
        await move(match)
        assert set(logged_moves(await socket.update())) == {1}
        await move(match)
        second = await socket.update()
        assert set(logged_moves(second)) == {2}
        assert recap(second).count("mina played") == 2


async def test_connecting_brings_what_the_page_missed(match, omar):
    await move(match)
    await move(match)
    async with watching(match, omar, "?after=1") as socket:
        assert set(logged_moves(socket.first)) == {2}


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        ("", "could not be read"),
        ("{", "could not be read"),
        ("[1]", "could not be read"),
        ("[" * 9000, "could not be read"),
        (b"\xff\xfe\x00", "could not be read"),
        ('{"decision": {"a": 1}, "action": ["x"]}', "could not be read"),
        ('{"decision": 1e999, "action": "x"}', "could not be read"),
        ('{"decision": 0, "action": "\\ud800"}', "could not be read"),
        ("x" * (MAX_FRAME_BYTES + 1), "over 16 KB"),
        (json.dumps(PLAY | {"action": "set:goblin:1:0"}), "not allowed now"),
        (json.dumps(PLAY | {"decision": 5}), "table changed"),
        (json.dumps(PLAY | {"seat": 1}), "your own seat"),
    ],
    ids=lambda value: repr(value)[:30],
)
async def test_a_bad_frame_gets_a_plain_message(match, mina, frame, message):
    async with watching(match, mina) as socket:
        kind = "bytes" if isinstance(frame, bytes) else "text"
        await socket.send_input({"type": "websocket.receive", kind: frame})
        assert message in await socket.refusal()
    assert await causes(match) == []


async def test_a_frame_sent_twice_is_played_once(match, mina):
    async with watching(match, mina) as socket:
        await socket.send_json_to(PLAY)
        await socket.send_json_to(PLAY)
        assert "once already" in await socket.refusal()
    assert await causes(match) == ["person"]


async def test_a_spectator_cannot_move(match, ines):
    async with watching(match, ines) as socket:
        await socket.send_json_to(PLAY)
        assert "no seat" in await socket.refusal()


async def test_a_socket_whose_groups_expired_catches_up_unasked_and_joins_them_again(
    match, omar, monkeypatch
):
    monkeypatch.setattr(feeds.missed_move_check, "seconds", 0.01)
    async with watching(match, omar) as socket:
        expire_every_group()
        await move(match)
        assert set(logged_moves(await socket.update())) == {1}
        assert has_members(seat_group(match.pk, 1))


async def test_a_heartbeat_names_the_last_move_that_was_sent(match, omar):
    async with watching(match, omar) as socket:
        await move(match)
        await socket.update()
        assert await socket.ping() == {"number": 1}


async def test_a_ping_renews_a_sockets_groups(match, omar, monkeypatch):
    monkeypatch.setattr(sockets, "RENEW_SECONDS", 0)
    async with watching(match, omar) as socket:
        await socket.ping()
        expire_every_group()
        await socket.ping()
        assert has_members(seat_group(match.pk, 1))


async def test_one_query_looks_for_the_missed_moves_of_many_sockets(match, mina, omar, monkeypatch):
    other, asked = await sync_to_async(playing.start)(omar, mina), asyncio.Queue()
    put = partial(asyncio.get_running_loop().call_soon_threadsafe, asked.put_nowait)
    monkeypatch.setattr(feeds.missed_move_check, "seconds", 0.01)
    monkeypatch.setattr(feeds, "_last_moves", lambda ids: put(ids) and {})
    async with watching(match, mina), watching(other, mina), asyncio.timeout(PATIENCE_SECONDS):
        while len(ids := await asked.get()) < 2:
            pass
    assert ids == {match.pk, other.pk}


async def test_players_see_each_other_come_and_go(match, mina, omar):
    def is_omar_online(frame):
        return "dot-online" in frame.partition('id="presence-1"')[2].partition("</span>")[0]

    async with watching(match, mina) as socket:
        async with watching(match, omar):
            while not is_omar_online(await socket.next_frame("<div")):
                pass
        assert not is_omar_online(await socket.next_frame("<div"))


async def test_logging_out_closes_the_socket(match, mina):
    async with watching(match, mina) as socket:
        await sync_to_async(socket.client.post)("/accounts/logout/")
        assert await socket.closing_code() == RECONNECT_CODE


@pytest.mark.parametrize("origin", ["http://example.test", "http://testserver:81", "null"])
async def test_a_socket_from_another_origin_is_refused(match, origin):
    socket = socket_to(f"/matches/{match.pk}/socket/", Client(), origin)
    assert not (await socket.connect())[0]


@pytest.mark.parametrize("path", ["/matches/nothing/socket/", "/nudges/forged/"])
async def test_a_socket_to_nothing_is_refused(path):
    socket = socket_to(path, Client())
    assert not (await socket.connect(20))[0]
    await socket.disconnect()


async def test_a_turn_at_another_table_shows_in_the_title_and_as_next_match(match, mina, omar):
    async with watching(match, omar) as socket:
        assert "Next match" not in socket.first
        await sync_to_async(playing.start)(omar, mina, state=earthquake("7 elf"))
        update = await socket.update()
    assert stamp(update, "title") == "(1) Earthquake"
    assert "Next match (1)" in update


@pytest.mark.parametrize(("clock", "is_bots_move"), [("live", False), ("none", True)])
async def test_next_match_is_not_offered_where_a_turn_is_seconds_away(
    mina, omar, clock, is_bots_move
):
    start = sync_to_async(playing.start)
    mover = playing.BOT if is_bots_move else mina
    match = await start(mover, omar, state=earthquake("7 elf", "7 goblin"), clock=clock)
    await start(omar, mina, state=earthquake("7 elf"))
    async with watching(match, omar) as socket:
        assert stamp(socket.first, "title") == "(1) Earthquake"
        assert "Next match" not in socket.first


async def test_the_last_move_draws_the_same_result_as_a_new_socket_gets(mina, omar):
    def result(update):
        return words(update.partition('id="result"')[2].partition('id="board"')[0])

    match = await sync_to_async(playing.start)(mina, omar, is_rated=True)
    async with watching(match, omar) as socket:
        await sync_to_async(playing.play_to_the_end)(match)
        while 'id="headline"' not in (last := await socket.update()):
            pass
    async with watching(match, omar) as socket:
        assert result(last) == result(socket.first)
        assert "<polyline" in last


async def test_a_players_own_arrival_is_not_drawn_again(match, mina):
    async with watching(match, mina) as socket:
        await socket.ping()
        await move(match)
        assert stamp(await socket.next_frame("<div"), "number") == "1"


async def test_the_site_works_on_channels_own_layer(match, mina, omar, settings):
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    async with (
        watching(match, mina) as hers,
        watching(match, omar) as his,
        watching(match, None) as theirs,
    ):
        assert isinstance(get_channel_layer(), InMemoryChannelLayer)
        await hers.send_json_to(PLAY)
        for socket in (hers, his, theirs):
            assert "played 1 Wizard" in words(await socket.update())
