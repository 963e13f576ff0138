import asyncio
from contextlib import AsyncExitStack

import pytest
from asgiref.sync import sync_to_async

from cardgames.matches.updates import seat_group
from cardgames.play.page.scene import Scene
from cardgames.play.sockets import scene_follower, spectators
from tests.games.earthquake.positions import position as earthquake
from tests.matches import playing
from tests.play.pages import PATIENCE_SECONDS, logged_moves, stamp, watching, words

pytestmark = pytest.mark.django_db(transaction=True)

move = sync_to_async(playing.move)


async def test_a_move_is_drawn_once_for_all_spectators(match, ines, monkeypatch):
    drawn, draw = [], spectators.draw_update
    monkeypatch.setattr(spectators, "draw_update", lambda s: drawn.append(s.number) or draw(s))
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(watching(match, u)) for u in [ines, *[None] * 7]]
        drawn.clear()
        await move(match)
        updates = await asyncio.gather(*(socket.update() for socket in sockets))
    assert (drawn, len(set(updates))) == ([1], 1)
    assert "mina played 1 Wizard" in words(updates[0])
    assert (match.pk, "en") not in spectators._feeds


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
    monkeypatch.setattr(scene_follower.missed_move_check, "seconds", 0.01)
    async with watching(match, None) as socket:
        groups = spectators.channel_layers["default"].groups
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

    (joined,) = {spectators.join("nothing", Spectator()) for _ in range(3)}
    await asyncio.wait_for(joined.has_started.wait(), PATIENCE_SECONDS)
    assert (len(closed), "nothing" in spectators._feeds) == (3, False)
