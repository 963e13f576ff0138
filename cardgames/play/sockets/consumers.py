"""The Channels consumers of the match page, for players and for spectators."""

import json
from typing import Any

from django.http import QueryDict

from cardgames.chat import rooms
from cardgames.common.asgi import Scope, refuse_socket
from cardgames.common.i18n.languages import active_language
from cardgames.hosting.security.proxies import address_of
from cardgames.lobby.tables.chat_room import member_at
from cardgames.matches import updates
from cardgames.matches.models import Damaged, Match
from cardgames.matches.waiting import WaitingMatches, waiting_for, waiting_group
from cardgames.play import moves, presence
from cardgames.play.page.logs import first_move_in
from cardgames.play.page.roster import seat_of
from cardgames.play.sockets import feeds, group_commit
from cardgames.play.sockets.deltas import delta
from cardgames.realtime import broadcast, nudges
from cardgames.realtime.broadcast import Message
from cardgames.realtime.database_thread import on_database_thread
from cardgames.realtime.sockets import SiteSocket


async def match_socket(scope: Scope, receive: Any, send: Any) -> None:
    """The route's ASGI application. It picks a player's or a spectator's consumer."""
    match_id, user_id = scope["url_route"]["kwargs"]["match_id"], scope["user"].pk
    try:
        seat = await on_database_thread(seat_of, match_id, user_id)
    except Match.DoesNotExist:
        await refuse_socket(scope, receive, send)
        return
    consumer, player_id = (MatchSocket, None) if seat is None else (PlayerSocket, user_id)
    audience = feeds.Audience(match_id, seat, player_id, active_language())
    await consumer(audience)(scope, receive, send)


class MatchSocket(SiteSocket):
    """A spectator's socket. It sends a feed's updates as deltas, and answers heartbeats."""

    feed: feeds.MatchFeed

    def __init__(self, audience: feeds.Audience) -> None:
        super().__init__()
        self.audience, self.match_id = audience, audience.match_id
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
            waiting = await on_database_thread(waiting_for, self.user_id)
            self.waiting_elsewhere = waiting.without(self.match_id)
        await self.accept()
        first_move = first_move_in(QueryDict(self.scope["query_string"]))
        self.feed = feeds.join(self.audience, self, first_move)
        await self.feed.wait_until_started()

    async def clean_up(self) -> None:
        if hasattr(self, "feed"):
            self.feed.leave(self)
        await super().clean_up()

    async def send_update(self, html: str, number: int) -> None:
        if not self.is_closed:
            frame, self._pieces_sent = delta(html, self._pieces_sent)
            self.number = number
            await self.send(frame)

    async def heartbeat(self) -> dict[str, int]:
        return await super().heartbeat() | {"number": self.number}

    async def renew(self) -> None:
        await super().renew()
        await self.feed.join_groups()

    async def receive_frame(self, frame: bytes) -> bool:
        """Submits a move. If it is played, its update comes through the feed."""
        move = moves.parse_frame(self.audience.seat, frame)
        if isinstance(move, moves.Refusal):
            refusal: moves.Refusal | None = move
        else:
            refusal = await group_commit.submit(self.match_id, move, address_of(self.scope))
        if refusal:
            await self.send(json.dumps({"refusal": refusal.message}))
        return refusal is None

    async def match_waiting(self, message: Message) -> None:
        known = self.waiting_elsewhere
        self.waiting_elsewhere = known.after(message).without(self.match_id)
        if self.waiting_elsewhere.summary != known.summary:
            self.feed.redraw(self)


class PlayerSocket(MatchSocket):
    """A player's socket also hears of the table's chat, and tells that its player is here."""

    async def connect(self) -> None:
        if member := await on_database_thread(member_at, self.match_id, self.user_id):
            await self.join(nudges.group(rooms.topic(member)))
        await super().connect()
        if not self.is_closed:
            await self._renew_presence()
            await self._record_activity()

    async def clean_up(self) -> None:
        await super().clean_up()
        if hasattr(self, "feed"):
            online = await on_database_thread(presence.depart, self.match_id, self.channel_name)
            await self._broadcast_presence(online)

    async def heartbeat(self) -> dict[str, int]:
        await self._record_activity()
        return await super().heartbeat()

    async def renew(self) -> None:
        await super().renew()
        await self._renew_presence()

    async def _record_activity(self) -> None:
        """Tells a live clock that the player is here. Changes come through the feed."""
        if self.feed.scene.is_live:
            await on_database_thread(self.feed.scene.record_activity)

    async def _renew_presence(self) -> None:
        assert self.audience.seat is not None
        arrival = (self.match_id, self.channel_name, self.audience.seat)
        online = await on_database_thread(presence.arrive, *arrival)
        if online != self.feed.scene.online:
            await self._broadcast_presence(online)

    async def _broadcast_presence(self, online: frozenset[int]) -> None:
        message = {"type": "match.presence", "online": sorted(online)}
        await broadcast.deliver([(updates.match_group(self.match_id), message)])
