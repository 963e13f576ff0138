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
from cardgames.play.page.drawing import draw_update
from cardgames.play.page.roster import seat_of
from cardgames.play.page.scene import first_move_in
from cardgames.play.sockets import group_commit, spectators
from cardgames.play.sockets.deltas import delta
from cardgames.play.sockets.follower import Follower
from cardgames.realtime import broadcast, nudges
from cardgames.realtime.broadcast import Message
from cardgames.realtime.database_thread import on_database_thread
from cardgames.realtime.sockets import SiteSocket


async def match_socket(scope: Scope, receive: Any, send: Any) -> None:
    """The ASGI application of the route, which tells players from spectators."""
    match_id = scope["url_route"]["kwargs"]["match_id"]
    try:
        seat = await on_database_thread(seat_of, match_id, scope["user"].pk)
    except Match.DoesNotExist:
        await refuse_socket(scope, receive, send)
        return
    socket = SpectatorSocket(match_id) if seat is None else PlayerSocket(match_id, seat)
    await socket(scope, receive, send)


class MatchSocket(SiteSocket):
    seat: int | None = None

    def __init__(self, match_id: str) -> None:
        super().__init__()
        self.match_id = match_id
        self.number = -1
        """That of the last move which it has sent."""
        self.waiting_elsewhere = WaitingMatches()
        self._pieces_sent = b""

    async def dispatch(self, message: Message) -> None:
        try:
            await super().dispatch(message)
        except (Damaged, Match.DoesNotExist):
            # The page then asks over HTTP, which explains.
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

    async def show(self, html: str, number: int) -> None:
        if number >= self.number and not self.is_closed:
            frame, self._pieces_sent = delta(html, self._pieces_sent)
            self.number = number
            await self.send(frame)

    async def heartbeat(self) -> dict[str, int]:
        return await super().heartbeat() | {"number": self.number}

    async def receive_frame(self, frame: bytes) -> bool:
        """A move that is played comes back through the seat's group, like anyone else's."""
        move = moves.read_frame(self.seat, frame)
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
    """It reads no match. A page that has missed moves sees the gap, and fetches them."""

    _gallery: spectators.Gallery

    async def start(self, first_move: int) -> None:
        self._gallery = spectators.join(self.match_id, self)
        await self._gallery.has_started.wait()
        if self.user_id is not None:
            self.waiting_elsewhere = await on_database_thread(waiting_for, self.user_id)
        await self.redraw()

    async def redraw(self) -> None:
        if not self.is_closed:
            await self._gallery.show_table(self)

    async def clean_up(self) -> None:
        if hasattr(self, "_gallery"):
            self._gallery.leave(self)
        await super().clean_up()


class PlayerSocket(MatchSocket):
    seat: int
    follower: Follower

    def __init__(self, match_id: str, seat: int) -> None:
        super().__init__(match_id)
        self.seat = seat

    async def start(self, first_move: int) -> None:
        match_id = self.match_id
        await self.join(updates.match_group(match_id), updates.seat_group(match_id, self.seat))
        if member := await on_database_thread(member_at, match_id, self.user_id):
            await self.join(nudges.group(rooms.topic(member)))
        self.follower = Follower(match_id, self.user_id, self.channel_name)
        await self.follower.start(first_move)
        self.waiting_elsewhere = self.follower.scene.waiting_elsewhere
        await self.redraw()
        await self._renew_presence()
        await self._note_heard()

    async def redraw(self) -> None:
        scene = self.follower.take_scene()
        if scene.waiting_elsewhere != self.waiting_elsewhere:
            scene = replace(scene, waiting_elsewhere=self.waiting_elsewhere)
        await self.show(draw_update(scene), scene.number)

    async def clean_up(self) -> None:
        if hasattr(self, "follower"):
            self.follower.stop()
            online = await on_database_thread(presence.depart, self.match_id, self.channel_name)
            await self._tell_presence(online)
        await super().clean_up()

    async def heartbeat(self) -> dict[str, int]:
        await self._note_heard()
        return await super().heartbeat()

    async def renew(self) -> None:
        await super().renew()
        await self._renew_presence()

    async def match_moved(self, message: Message) -> None:
        if await self.follower.hear(message):
            await self.redraw()

    match_changed = match_presence = match_moved

    async def match_missed(self, message: Message) -> None:
        await self.join_again()
        await self.match_moved(message)

    async def _note_heard(self) -> None:
        """If that changes the match, word of it comes back through the match's group."""
        if self.follower.scene.is_live:
            await on_database_thread(self.follower.scene.note_reader_heard)

    async def _renew_presence(self) -> None:
        arrival = (self.match_id, self.channel_name, self.seat)
        online = await on_database_thread(presence.arrive, *arrival)
        if online != self.follower.scene.online:
            await self._tell_presence(online)

    async def _tell_presence(self, online: frozenset[int]) -> None:
        message = {"type": "match.presence", "online": sorted(online)}
        await broadcast.deliver([(updates.match_group(self.match_id), message)])
