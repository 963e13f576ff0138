"""Follows a match, and draws each update once for all the sockets that are to show it."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Protocol

from channels import DEFAULT_CHANNEL_LAYER
from channels.exceptions import ChannelFull
from channels.layers import channel_layers

from cardgames.common.limits import MAX_MESSAGES_FOR_A_FEED
from cardgames.matches import updates
from cardgames.matches.models import Damaged, Match
from cardgames.matches.waiting import WaitingMatches
from cardgames.play.page.rendering import draw_update
from cardgames.play.page.scene import Scene
from cardgames.play.sockets.scene_follower import SceneFollower
from cardgames.realtime import broadcast
from cardgames.realtime.broadcast import Message
from cardgames.realtime.channel_layer import Inbox
from cardgames.realtime.database_thread import on_database_thread
from cardgames.realtime.socket_checks import SocketCheck
from cardgames.realtime.sockets import with_pauses

logger = logging.getLogger(__name__)

WAKE = {"type": "wake"}


class Listener(Protocol):
    number: int
    waiting_elsewhere: WaitingMatches

    async def send_update(self, html: str, number: int) -> None: ...

    async def close(self) -> None: ...


class Audience(NamedTuple):
    """Those who see the same table: one player's tabs, or with no seat or user the spectators."""

    match_id: str
    seat: int | None
    user_id: int | None
    language: str


class MatchFeed:
    """Hears a match's channel messages for one audience, and sends its sockets their updates.

    Its task inherits its language from the socket that starts it, and stops when the last leaves.
    """

    channel: str

    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        self.sockets: set[Listener] = set()
        self._started: asyncio.Future[None] = asyncio.Future()  # An `Event` takes 1 KB more.
        self._inbox = Inbox()
        self._follower = SceneFollower(self._load)
        self._undrawn: set[Listener] = set()
        match_id, seat = audience.match_id, audience.seat
        self._groups = updates.match_group(match_id), updates.seat_group(match_id, seat)
        self._task = asyncio.create_task(self._run())

    @property
    def scene(self) -> Scene:
        return self._follower.scene

    async def wait_until_started(self) -> None:
        """Returns once the feed has a scene, or has failed and closed its sockets."""
        await asyncio.shield(self._started)

    def redraw(self, socket: Listener) -> None:
        if not self._undrawn:
            self.queue(WAKE)
        self._undrawn.add(socket)

    def queue(self, message: Message) -> None:
        if len(self._inbox.messages) >= MAX_MESSAGES_FOR_A_FEED:
            self._inbox.messages = [{"type": "match.changed"}]
        self._inbox.put(message)

    async def join_groups(self) -> None:
        """It is called again now and then, since a channel layer may expire memberships."""
        for group in self._groups:
            await channel_layers[DEFAULT_CHANNEL_LAYER].group_add(group, self.channel)

    def leave(self, socket: Listener) -> None:
        self.sockets.discard(socket)
        if not self.sockets and self._retire():
            self._task.cancel()

    def _retire(self) -> bool:
        """Lets no more sockets join. Returns False if that was done already."""
        missed_move_check.discard(self)
        return _feeds.get(self.audience) is self and bool(_feeds.pop(self.audience))

    async def _run(self) -> None:
        try:
            with broadcast.suppress_layer_errors():
                await self._follow()
        except (Damaged, Match.DoesNotExist):
            pass  # The pages then fall back to HTTP, whose response explains the problem.
        except Exception:
            logger.exception("Could not draw match %s.", self.audience.match_id)
        self._retire()
        for socket in list(self.sockets):
            await socket.close()
        if not self._started.done():
            self._started.set_result(None)

    async def _follow(self) -> None:
        layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        self.channel = await layer.new_channel()
        # A layer frees a channel when its `receive` is cancelled, so one is always under way.
        receiving = asyncio.create_task(self._receive())
        try:
            while not receiving.done():
                await self._inbox.arrival()
                messages = [each for each in self._inbox.take_all() if each is not WAKE]
                if await self._follower.apply(messages):
                    self._undrawn |= self.sockets
                if not self._started.done():
                    self._started.set_result(None)
                    missed_move_check.add(self)
                await self._draw()
            receiving.result()
        finally:
            receiving.cancel()
            for group in self._groups:
                with broadcast.suppress_layer_errors():
                    await layer.group_discard(group, self.channel)

    async def _receive(self) -> None:
        try:
            while True:
                self.queue(await channel_layers[DEFAULT_CHANNEL_LAYER].receive(self.channel))
        finally:
            self.queue(WAKE)

    async def _load(self, first_move: int) -> Scene:
        # Joining comes first, or a move made between would be missed.
        await self.join_groups()
        match_id, user_id = self.audience.match_id, self.audience.user_id
        return await on_database_thread(Scene.load, match_id, user_id, first_move)

    async def _draw(self) -> None:
        """Moves that are made meanwhile go out together, in the next update."""
        sockets, self._undrawn = self._undrawn, set()
        scene, drawn = self._follower.take_scene(), dict[object, str]()
        async for socket in with_pauses(sockets):
            # A tab that has just joined may lack more moves, and spectators' other matches differ.
            first, waiting = max(scene.first_move, socket.number + 1), socket.waiting_elsewhere
            if (key := (first, waiting.summary)) not in drawn:
                own_scene = replace(scene, first_move=first, waiting_elsewhere=waiting)
                drawn[key] = draw_update(own_scene)
            await socket.send_update(drawn[key], scene.number)


_feeds: dict[Audience, MatchFeed] = {}


def join(audience: Audience, socket: Listener, first_move: int) -> MatchFeed:
    """Adds a socket to its feed, which for a player reads the moves from `first_move` on.

    A spectator costs no query. A page that gets an update with a gap fetches what it lacks.
    """
    if not (feed := _feeds.get(audience)):
        feed = _feeds[audience] = MatchFeed(audience)
    if audience.seat is not None:
        feed.queue({"type": "match.changed", "first_move": first_move})
    elif not feed.sockets:
        feed.queue({"type": "match.changed"})
    feed.sockets.add(socket)
    feed.redraw(socket)
    return feed


async def _send_missed_moves(feeds: Sequence[MatchFeed]) -> None:
    """Tells each feed that is behind its stored match to reload: messages can be lost."""
    numbers = await on_database_thread(_last_moves, {feed.audience.match_id for feed in feeds})
    for feed in feeds:
        if (number := numbers.get(feed.audience.match_id, 0)) > feed.scene.number:
            # By the channel, it arrives behind the move's own message if that is only late.
            with broadcast.suppress_layer_errors(), suppress(ChannelFull):
                message = {"type": "match.missed", "number": number}
                await channel_layers[DEFAULT_CHANNEL_LAYER].send(feed.channel, message)


def _last_moves(match_ids: Collection[str]) -> dict[str, int]:
    return dict(Match.objects.filter(pk__in=match_ids).values_list("pk", "last_move"))


missed_move_check = SocketCheck(_send_missed_moves, seconds=5)
