"""Draws an update once in each of its spectators' languages, and sends it to a few at a time."""

import asyncio
import logging
from dataclasses import replace
from typing import Protocol

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from cardgames.common.languages import active_language
from cardgames.matches import updates
from cardgames.matches.models import Damaged, Match
from cardgames.matches.waiting import WaitingMatches
from cardgames.play.page.rendering import draw_update
from cardgames.play.sockets.scene_follower import SceneFollower
from cardgames.realtime import broadcast
from cardgames.realtime.sockets import with_pauses
from games.engine.referee import MAX_MOVES

logger = logging.getLogger(__name__)


class Spectator(Protocol):
    waiting_elsewhere: WaitingMatches

    async def send_update(self, html: str, number: int) -> None: ...

    async def close(self) -> None: ...


class SpectatorFeed:
    """Follows a match on one channel for its spectators who read one language.

    Its task inherits that language from the socket that starts it. It stops when the last leaves.
    """

    _follower: SceneFollower

    def __init__(self, match_id: str) -> None:
        self.match_id = match_id
        self._key = match_id, active_language()
        self.spectators: set[Spectator] = set()
        self.has_started = asyncio.Event()
        self._has_changed = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def leave(self, spectator: Spectator) -> None:
        self.spectators.discard(spectator)
        if not self.spectators and _feeds.get(self._key) is self:
            del _feeds[self._key]
            self._task.cancel()

    async def send_current(self, spectator: Spectator) -> None:
        """Sends a spectator the table as it is now, with no moves for the log."""
        scene, waiting = self._follower.scene, spectator.waiting_elsewhere
        scene = replace(scene, first_move=scene.number + 1, waiting_elsewhere=waiting)
        await spectator.send_update(draw_update(scene), scene.number)

    async def _run(self) -> None:
        try:
            with broadcast.suppress_layer_errors():
                await self._follow()
        except* (Damaged, Match.DoesNotExist):
            pass  # The pages then fall back to HTTP, whose response explains the problem.
        except* Exception:
            logger.exception("Could not draw match %s for its spectators.", self.match_id)
        del _feeds[self._key]
        for spectator in list(self.spectators):
            await spectator.close()
        self.has_started.set()

    async def _follow(self) -> None:
        layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        channel = await layer.new_channel()
        follower = self._follower = SceneFollower(self.match_id, None, channel)
        groups = [updates.match_group(self.match_id), updates.seat_group(self.match_id, None)]
        # A layer frees a channel when its `receive` is cancelled, so one is always under way.
        next_message = asyncio.ensure_future(layer.receive(channel))
        try:
            for group in groups:
                await layer.group_add(group, channel)
            await follower.start(first_move=MAX_MOVES + 1)
            self.has_started.set()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._send_updates())
                while True:
                    message = await next_message
                    next_message = asyncio.ensure_future(layer.receive(channel))
                    if await follower.apply(message):
                        self._has_changed.set()
        finally:
            next_message.cancel()
            follower.stop()
            for group in groups:
                await layer.group_discard(group, channel)

    async def _send_updates(self) -> None:
        """Sends each change to all spectators. Moves made meanwhile go out in the next update."""
        while await self._has_changed.wait():
            self._has_changed.clear()
            scene, drawn = self._follower.take_scene(), dict[object, str]()
            async for spectator in with_pauses(self.spectators):
                # Spectators' updates differ only in what they say of the matches that are waiting.
                waiting = spectator.waiting_elsewhere
                if waiting.summary not in drawn:
                    drawn[waiting.summary] = draw_update(replace(scene, waiting_elsewhere=waiting))
                await spectator.send_update(drawn[waiting.summary], scene.number)


_feeds: dict[tuple[str, str], SpectatorFeed] = {}


def join(match_id: str, spectator: Spectator) -> SpectatorFeed:
    """Adds a spectator to the match's feed in the active language, which is started if need be.

    Wait for `has_started`. By then the feed has a scene, or has failed and closed the spectator.
    """
    if (key := (match_id, active_language())) not in _feeds:
        _feeds[key] = SpectatorFeed(match_id)
    _feeds[key].spectators.add(spectator)
    return _feeds[key]
