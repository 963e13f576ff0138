import asyncio
from contextlib import AsyncExitStack

import pytest
from asgiref.sync import sync_to_async

from cardgames.common.limits import MAX_MESSAGES_FOR_A_FEED
from cardgames.matches.updates import seat_group
from cardgames.play.page.scene import Scene
from cardgames.play.sockets import feeds
from cardgames.realtime import broadcast
from tests.games.earthquake.positions import position as earthquake
from tests.matches import playing
from tests.play.pages import PATIENCE_SECONDS, logged_moves, stamp, watching, words

pytestmark = pytest.mark.django_db(transaction=True)

move = sync_to_async(playing.move)


async def test_a_move_is_drawn_once_for_all_spectators(match, ines, monkeypatch):
    drawn, draw = [], feeds.draw_update
    monkeypatch.setattr(feeds, "draw_update", lambda s: drawn.append(s.number) or draw(s))
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(watching(match, u)) for u in [ines, *[None] * 7]]
        drawn.clear()
        await move(match)
        updates = await asyncio.gather(*(socket.update() for socket in sockets))
    assert (drawn, len(set(updates))) == ([1], 1)
    assert "mina played 1 Wizard" in words(updates[0])
    assert feeds._feeds == {}


async def test_a_move_is_drawn_once_for_all_a_players_tabs(match, omar, monkeypatch):
    drawn, draw = [], feeds.draw_update
    monkeypatch.setattr(feeds, "draw_update", lambda s: drawn.append(s.number) or draw(s))
    async with AsyncExitStack() as stack:
        tabs = [await stack.enter_async_context(watching(match, omar)) for _ in range(3)]
        await tabs[-1].ping()
        await move(match)
        for tab in tabs:
            while stamp(update := await tab.update(), "number") != "1":
                pass
            assert "mina played 1 Wizard" in words(update)
    assert drawn.count(1) == 1


async def test_a_second_tab_alone_is_sent_the_moves_it_lacks_and_outlasts_the_first(match, omar):
    async with AsyncExitStack() as second_tab:
        async with watching(match, omar) as first:
            await move(match)
            await first.update()
            second = await second_tab.enter_async_context(watching(match, omar, "?after=0"))
            assert stamp(await first.update(), "first") == "2"
        await move(match)
        assert set(logged_moves(second.first)) == {1}
        while stamp(update := await second.update(), "number") != "2":
            pass
        assert set(logged_moves(update)) == {2}


async def test_moves_that_come_together_are_logged_in_one_update(match, omar, monkeypatch):
    held_back = []
    async with watching(match, omar) as socket:
        (feed,) = feeds._feeds.values()
        feeds.missed_move_check.discard(feed)
        monkeypatch.setattr(broadcast, "_schedule_delivery", held_back.extend)
        monkeypatch.delattr(Scene, "load")
        await move(match)
        await move(match)
        for group, message in held_back:
            if group == seat_group(match.pk, 1):
                feed.queue(message)
        update = await socket.update()
    assert (stamp(update, "first"), set(logged_moves(update))) == ("1", {1, 2})


async def test_changes_that_come_together_read_the_match_once(match, monkeypatch):
    await move(match)
    loads, load = [], Scene.load
    async with watching(match, None) as socket:
        (feed,) = feeds._feeds.values()
        monkeypatch.setattr(Scene, "load", lambda *args: loads.append(args) or load(*args))
        for wanted in ({}, {"first_move": 1}, {"first_move": 2}):
            feed.queue({"type": "match.changed"} | wanted)
        await socket.update()
    assert loads == [(match.pk, None, 1)]


async def test_a_feed_that_falls_far_behind_reads_the_match_instead(match, monkeypatch):
    async with watching(match, None) as socket:
        (feed,) = feeds._feeds.values()
        monkeypatch.setattr(broadcast, "_schedule_delivery", lambda _messages: None)
        feeds.missed_move_check.discard(feed)
        await move(match)
        for _ in range(10 * MAX_MESSAGES_FOR_A_FEED):
            feed.queue({"type": "match.presence", "online": []})
        assert len(feed._inbox.messages) <= MAX_MESSAGES_FOR_A_FEED
        assert set(logged_moves(await socket.update())) == {1}


async def test_changes_that_come_faster_than_they_are_read_hold_back_no_move(
    match, omar, monkeypatch
):
    async def read_while_another_change_comes(*args):
        feed.queue({"type": "match.changed"})
        return await read(*args)

    async with watching(match, omar) as socket:
        (feed,), read = feeds._feeds.values(), feeds.on_database_thread
        monkeypatch.setattr(feeds, "on_database_thread", read_while_another_change_comes)
        feed.queue({"type": "match.changed"})
        await move(match)
        while stamp(update := await socket.update(), "number") != "1":
            pass
    assert set(logged_moves(update)) == {1}


async def test_a_feed_leaves_all_its_groups_though_the_layer_fails(match, omar, monkeypatch):
    layer = feeds.channel_layers["default"]
    discard = layer.group_discard

    async def discard_and_fail(group, channel):
        """As Redis's layer does: it forgets the member, and then cannot unsubscribe."""
        await discard(group, channel)
        raise ConnectionError

    monkeypatch.setattr(broadcast, "_layer_errors", lambda: (ConnectionError,))
    monkeypatch.setattr(broadcast, "_failed_at", None)
    async with watching(match, omar):
        (feed,) = feeds._feeds.values()
        monkeypatch.setattr(layer, "group_discard", discard_and_fail)
    await asyncio.wait([feed._task], timeout=PATIENCE_SECONDS)
    assert [name for name in layer.groups if match.pk in name] == []


async def test_a_feed_that_can_no_longer_receive_says_so_and_closes_its_sockets(
    match, omar, monkeypatch, caplog
):
    async def receive(channel):
        if channel == feed.channel:
            raise ValueError
        return await receive_as_usual(channel)

    layer = feeds.channel_layers["default"]
    async with watching(match, omar) as socket:
        (feed,), receive_as_usual = feeds._feeds.values(), layer.receive
        await socket.ping()
        monkeypatch.setattr(layer, "receive", receive)
        await move(match)
        await socket.closing_code()
    assert f"Could not draw match {match.pk}" in caplog.text


async def test_a_message_that_a_feed_does_not_know_is_reported(match, caplog):
    async with watching(match, None) as socket:
        await broadcast.deliver([(seat_group(match.pk, None), {"type": "nudge"})])
        await socket.closing_code()
    assert f"Could not draw match {match.pk}" in caplog.text


async def test_each_spectator_is_told_only_of_their_own_waiting_matches(match, mina, ines):
    await sync_to_async(playing.start)(ines, mina, state=earthquake("7 elf"))
    async with watching(match, ines) as hers, watching(match, None) as theirs:
        await move(match)
        titles = [stamp(await socket.update(), "title") for socket in (hers, theirs)]
    assert titles == ["(1) Earthquake", "Earthquake"]


async def test_a_late_spectator_is_shown_the_gap_without_the_match_being_read(match, monkeypatch):
    async with watching(match, None) as early:
        await move(match)
        await early.update()
        monkeypatch.delattr(Scene, "load")
        async with watching(match, None, "?after=0") as late:
            await move(match)
            assert (stamp(late.first, "number"), stamp(late.first, "first")) == ("1", "2")
            assert set(logged_moves(await late.update())) == {2}


async def test_spectators_catch_up_when_word_of_a_move_is_lost(match, monkeypatch):
    monkeypatch.setattr(feeds.missed_move_check, "seconds", 0.01)
    async with watching(match, None) as socket:
        groups = feeds.channel_layers["default"].groups
        # Redis's layer puts a prefix before the name.
        del groups[next(name for name in groups if name.endswith(seat_group(match.pk, None)))]
        await move(match)
        assert set(logged_moves(await socket.update())) == {1}


async def test_a_match_that_cannot_be_read_closes_all_who_came_to_watch():
    closed = []

    class Spectator:
        async def close(self):
            await asyncio.sleep(0)
            closed.append(self)

    audience = feeds.Audience("nothing", None, None, "en")
    (joined,) = {feeds.join(audience, Spectator(), 0) for _ in range(3)}
    await asyncio.wait_for(joined.wait_until_started(), PATIENCE_SECONDS)
    assert (len(closed), feeds._feeds) == (3, {})
