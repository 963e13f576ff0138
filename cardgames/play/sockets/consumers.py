"""The Channels consumers of the match page, for players and for spectators."""

import json
from dataclasses import replace
from typing import Any

from django.http import QueryDict

from cardgames.chat import rooms
from cardgames.common.asgi import Scope, refuse_socket
from cardgames.lobby.tables.chat_room import member_at
from cardgames.matches import updates
from cardgames.matches.models import Damaged, Match
from cardgames.matches.waiting import WaitingMatches, waiting_for, waiting_group
from cardgames.play import moves, presence
from cardgames.play.page.logs import first_move_in
from cardgames.play.page.rendering import draw_update
from cardgames.play.page.roster import seat_of
from cardgames.play.sockets import group_commit, spectators
from cardgames.play.sockets.deltas import delta
from cardgames.play.sockets.scene_follower import SceneFollower
from cardgames.realtime import broadcast, nudges
from cardgames.realtime.broadcast import Message
from cardgames.realtime.database_thread import on_database_thread
from cardgames.realtime.sockets import SiteSocket


async def match_socket(scope: Scope, receive: Any, send: Any) -> None:
    """The route's ASGI application. It picks a player's or a spectator's consumer."""
    match_id = scope["url_route"]["kwargs"]["match_id"]
    try:
        seat = await on_database_thread(seat_of, match_id, scope["user"].pk)
    except Match.DoesNotExist:
        await refuse_socket(scope, receive, send)
        return
    socket = SpectatorSocket(match_id) if seat is None else PlayerSocket(match_id, seat)
    await socket(scope, receive, send)


class MatchSocket(SiteSocket):
    """What both consumers share: sending updates as deltas, heartbeats, and taking moves."""

    seat: int | None = None

    def __init__(self, match_id: str) -> None:
        super().__init__()
        self.match_id = match_id
        self.number = -1
        """The number of the last move that it has sent."""
        self.waiting_elsewhere = WaitingMatches()
        self._pieces_sent = b""

    async def dispatch(self, message: Message) -> None:
        try:
            await super().dispatch(message)
        except (Damaged, Match.DoesNotExist):
            # The page then falls back to HTTP, whose response explains the problem.
            await self.close()

    async def connect(self) -> None:
        if self.user_id is not None:
            await self.join(waiting_group(self.user_id))
        await self.accept()
        await self.start(first_move_in(QueryDict(self.scope["query_string"])))

    async def start(self, first_move: int) -> None:
        raise NotImplementedError

    async def redraw(self) -> None:
        raise NotImplementedError

    async def send_update(self, html: str, number: int) -> None:
        if number >= self.number and not self.is_closed:
            frame, self._pieces_sent = delta(html, self._pieces_sent)
            self.number = number
            await self.send(frame)

    async def heartbeat(self) -> dict[str, int]:
        return await super().heartbeat() | {"number": self.number}

    async def receive_frame(self, frame: bytes) -> bool:
        """Submits a move. If it is played, its update comes through the seat's group."""
        move = moves.parse_frame(self.seat, frame)
        if isinstance(move, moves.Refusal):
            refusal: moves.Refusal | None = move
        else:
            refusal = await group_commit.submit(self.match_id, move)
        if refusal:
            await self.send(json.dumps({"refusal": refusal.message}))
        return refusal is None

    async def match_waiting(self, message: Message) -> None:
        known = self.waiting_elsewhere
        self.waiting_elsewhere = known.after(message).without(self.match_id)
        if self.waiting_elsewhere.summary != known.summary:
            await self.redraw()


class SpectatorSocket(MatchSocket):
    """A spectator's socket. It reads no match, and gets updates from a shared `SpectatorFeed`.

    A page that has missed moves sees the gap in their numbers, and fetches them over HTTP.
    """

    _feed: spectators.SpectatorFeed

    async def start(self, first_move: int) -> None:
        self._feed = spectators.join(self.match_id, self)
        await self._feed.has_started.wait()
        if self.user_id is not None:
            self.waiting_elsewhere = await on_database_thread(waiting_for, self.user_id)
        await self.redraw()

    async def redraw(self) -> None:
        if not self.is_closed:
            await self._feed.send_current(self)

    async def clean_up(self) -> None:
        if hasattr(self, "_feed"):
            self._feed.leave(self)
        await super().clean_up()


class PlayerSocket(MatchSocket):
    """A player's socket. It keeps its own scene, and marks its seat as online."""

    seat: int
    follower: SceneFollower

    def __init__(self, match_id: str, seat: int) -> None:
        super().__init__(match_id)
        self.seat = seat

    async def start(self, first_move: int) -> None:
        match_id = self.match_id
        await self.join(updates.match_group(match_id), updates.seat_group(match_id, self.seat))
        if member := await on_database_thread(member_at, match_id, self.user_id):
            await self.join(nudges.group(rooms.topic(member)))
        self.follower = SceneFollower(match_id, self.user_id, self.channel_name)
        await self.follower.start(first_move)
        self.waiting_elsewhere = self.follower.scene.waiting_elsewhere
        await self.redraw()
        await self._renew_presence()
        await self._record_activity()

    async def redraw(self) -> None:
        # Drawing a copy keeps all that it caches out of an idle socket's memory.
        scene = replace(self.follower.take_scene(), waiting_elsewhere=self.waiting_elsewhere)
        await self.send_update(draw_update(scene), scene.number)

    async def clean_up(self) -> None:
        if hasattr(self, "follower"):
            self.follower.stop()
            online = await on_database_thread(presence.depart, self.match_id, self.channel_name)
            await self._broadcast_presence(online)
        await super().clean_up()

    async def heartbeat(self) -> dict[str, int]:
        await self._record_activity()
        return await super().heartbeat()

    async def renew(self) -> None:
        await super().renew()
        await self._renew_presence()

    async def match_moved(self, message: Message) -> None:
        if await self.follower.apply(message):
            await self.redraw()

    match_changed = match_presence = match_moved

    async def match_missed(self, message: Message) -> None:
        await self.rejoin_groups()
        await self.match_moved(message)

    async def _record_activity(self) -> None:
        """Tells a live clock that the player is here. Changes come through the match's group."""
        if self.follower.scene.is_live:
            await on_database_thread(self.follower.scene.record_activity)

    async def _renew_presence(self) -> None:
        arrival = (self.match_id, self.channel_name, self.seat)
        online = await on_database_thread(presence.arrive, *arrival)
        if online != self.follower.scene.online:
            await self._broadcast_presence(online)

    async def _broadcast_presence(self, online: frozenset[int]) -> None:
        message = {"type": "match.presence", "online": sorted(online)}
        await broadcast.deliver([(updates.match_group(self.match_id), message)])
