"""Draws a match once for all of a server's spectators, and sends it to a few at a time."""

import asyncio
import logging
from dataclasses import replace
from typing import Protocol

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from cardgames.matches import updates
from cardgames.matches.models import Damaged, Match
from cardgames.matches.waiting import WaitingMatches
from cardgames.play.page.drawing import draw_update
from cardgames.play.sockets.follower import Follower
from cardgames.realtime import broadcast
from cardgames.realtime.sockets import a_few_at_a_time
from games.engine.referee import MAX_MOVES

logger = logging.getLogger(__name__)


class Spectator(Protocol):
    waiting_elsewhere: WaitingMatches

    async def show(self, html: str, number: int) -> None: ...

    async def close(self) -> None: ...


class Gallery:
    """Follows a match on one channel for all its spectators. It ends with the last of them."""

    _follower: Follower

    def __init__(self, match_id: str) -> None:
        self.match_id = match_id
        self.spectators: set[Spectator] = set()
        self.has_started = asyncio.Event()
        self._has_news = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def leave(self, spectator: Spectator) -> None:
        self.spectators.discard(spectator)
        if not self.spectators and _galleries.get(self.match_id) is self:
            del _galleries[self.match_id]
            self._task.cancel()

    async def show_table(self, spectator: Spectator) -> None:
        """As it stands, with no moves for the log."""
        scene, waiting = self._follower.scene, spectator.waiting_elsewhere
        scene = replace(scene, first_move=scene.number + 1, waiting_elsewhere=waiting)
        await spectator.show(draw_update(scene), scene.number)

    async def _run(self) -> None:
        try:
            with broadcast.noting_layer_errors():
                await self._follow()
        except* (Damaged, Match.DoesNotExist):
            pass  # The pages then ask over HTTP, which explains.
        except* Exception:
            logger.exception("Could not draw match %s for its spectators.", self.match_id)
        del _galleries[self.match_id]
        for spectator in list(self.spectators):
            await spectator.close()
        self.has_started.set()

    async def _follow(self) -> None:
        layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        channel = await layer.new_channel()
        follower = self._follower = Follower(self.match_id, None, channel)
        groups = [updates.match_group(self.match_id), updates.seat_group(self.match_id, None)]
        # A layer frees a channel when its `receive` is cancelled, so one is always under way.
        next_message = asyncio.ensure_future(layer.receive(channel))
        try:
            for group in groups:
                await layer.group_add(group, channel)
            await follower.start(first_move=MAX_MOVES + 1)
            self.has_started.set()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_showing())
                while True:
                    message = await next_message
                    next_message = asyncio.ensure_future(layer.receive(channel))
                    if await follower.hear(message):
                        self._has_news.set()
        finally:
            next_message.cancel()
            follower.stop()
            for group in groups:
                await layer.group_discard(group, channel)

    async def _keep_showing(self) -> None:
        """Moves that are made while it is sending go out together, next time."""
        while await self._has_news.wait():
            self._has_news.clear()
            scene, drawn = self._follower.take_scene(), dict[object, str]()
            async for spectator in a_few_at_a_time(self.spectators):
                # Spectators' updates differ only in what they say of the matches that are waiting.
                waiting = spectator.waiting_elsewhere
                if waiting.summary not in drawn:
                    drawn[waiting.summary] = draw_update(replace(scene, waiting_elsewhere=waiting))
                await spectator.show(drawn[waiting.summary], scene.number)


_galleries: dict[str, Gallery] = {}


def join(match_id: str, spectator: Spectator) -> Gallery:
    """Once it `has_started`, it has the table to show, unless it has closed the spectator."""
    if match_id not in _galleries:
        _galleries[match_id] = Gallery(match_id)
    _galleries[match_id].spectators.add(spectator)
    return _galleries[match_id]
