"""The match's socket. It only makes things faster: all that it does can be done over HTTP."""

from dataclasses import replace

from django.http import QueryDict

from cardgames.chat import rooms
from cardgames.common import nudges
from cardgames.common.broadcast import Message
from cardgames.common.database_thread import on_database_thread
from cardgames.common.sockets import EVERY_PING, SiteSocket
from cardgames.common.writing.writer import Writer
from cardgames.lobby.chatting import member_at
from cardgames.matches import updates
from cardgames.matches.damage import Damaged
from cardgames.matches.models import Match
from cardgames.matches.waiting import waiting_group
from cardgames.play import moves, presence, stragglers
from cardgames.play.drawing import draw_presence, draw_update
from cardgames.play.roster import seat_of
from cardgames.play.scene import Scene, first_move_in

NO_DRAFT = None, ""

# A move names its decision, so it is safe to attempt twice.
_mover = Writer(moves.attempt_frame)


class MatchSocket(SiteSocket):
    scene: Scene
    """What this socket last drew."""
    seat: int | None = None
    is_shut = False
    _draft: tuple[Scene | None, str] = NO_DRAFT
    """A scene and its HTML, drawn before its move was on disk."""

    @property
    def match_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["match_id"])

    @property
    def number(self) -> int:
        return self.scene.number

    async def dispatch(self, message: Message) -> None:
        if self.is_shut and message["type"] != "websocket.disconnect":
            return
        try:
            await super().dispatch(message)
        except (Damaged, Match.DoesNotExist):
            # The page then asks over HTTP, which explains.
            self.is_shut = True
            await self.close()

    async def connect(self) -> None:
        self.seat = await on_database_thread(seat_of, self.match_id, self.user_id)
        # Joining comes before reading, so that no move can fall between the two.
        await self.join(
            updates.match_group(self.match_id), updates.seat_group(self.match_id, self.seat)
        )
        await self._join_chat()
        if self.user_id is not None:
            await self.join(waiting_group(self.user_id))
        await self.accept()
        await self._reload(first_move_in(QueryDict(self.scope["query_string"])))
        await self._renew_presence()
        await self._note_heard()
        stragglers.watch(self)

    async def disconnect(self, code: int) -> None:
        stragglers.forget(self)
        if self.seat is not None:
            online = await on_database_thread(presence.depart, self.match_id, self.channel_name)
            await self._tell_presence(online)

    async def receive_frame(self, frame: bytes) -> None:
        # A move that is accepted comes back through the seat's group, like anyone else's.
        refusal = await _mover.call(self.match_id, self.seat, frame)
        if refusal:
            await self._reload(self.number + 1, refusal.message)

    async def renew(self) -> None:
        await super().renew()
        await self._renew_presence()
        await self._note_heard()

    async def match_missed(self, message: Message) -> None:
        # Word of the move may only have been slow.
        if message["number"] > self.number:
            await self.join_again()
            await self._reload(self.number + 1)

    async def match_moving(self, message: Message) -> None:
        """Draws a move while it is being written. Only `match_moved` lets the page hear of it."""
        update = updates.from_message(self.scene.game, message)
        if not update.sight.ending:
            scene = self.scene.after(update)
            self._draft = scene, draw_update(scene)

    async def match_moved(self, message: Message) -> None:
        update = updates.from_message(self.scene.game, message)
        if update.sight.number <= self.number:
            return
        ending = update.sight.ending
        # Any other ending may come of a ban or a deletion, which changes who is at the table.
        if (ending and ending.ended != "played") or update.entries[0].number != self.number + 1:
            await self._reload(self.number + 1)
            return
        scene = self.scene.after(update)
        self.scene = await on_database_thread(scene.with_result) if ending else scene
        await self._draw()

    async def match_changed(self, message: Message) -> None:
        await self._reload(self.number + 1)

    async def match_waiting(self, message: Message) -> None:
        known, other = self.scene.waiting_elsewhere, {message["match"]} - {self.match_id}
        waiting = known | other if message["is_waiting"] else known - other
        if waiting != known:
            drawn = self.number
            self.scene = replace(self.scene, waiting_elsewhere=waiting, first_move=drawn + 1)
            await self._draw()

    async def match_presence(self, message: Message) -> None:
        if (online := frozenset(message["online"])) != self.scene.online:
            self.scene = replace(self.scene, online=online)
            await self.send(draw_presence(self.scene))

    async def _join_chat(self) -> None:
        if self.seat is None:
            return
        if member := await on_database_thread(member_at, self.match_id, self.user_id):
            await self.join(nudges.group(rooms.topic(member)))

    async def _reload(self, first_move: int, refusal: str = "") -> None:
        # Scenes compare their rows by id alone, so a draft could pass for one with newer rows.
        self._draft = NO_DRAFT
        self.scene = await on_database_thread(Scene.load, self.match_id, self.user_id, first_move)
        await self._draw(refusal)

    async def _draw(self, refusal: str = "") -> None:
        (drafted, html), self._draft = self._draft, NO_DRAFT
        if drafted != self.scene:
            html = draw_update(self.scene, refusal)
        await self.send(html)
        self.heartbeat["number"] = self.number

    async def _note_heard(self) -> None:
        """If that changes the match, word of it comes back through the match's group."""
        if self.seat is not None and self.scene.is_live:
            self.heartbeat[EVERY_PING] = True
            await on_database_thread(self.scene.note_reader_heard)

    async def _renew_presence(self) -> None:
        if self.seat is None:
            return
        arrival = (self.match_id, self.channel_name, self.seat)
        online = await on_database_thread(presence.arrive, *arrival)
        if online != self.scene.online:
            await self._tell_presence(online)

    async def _tell_presence(self, online: frozenset[int]) -> None:
        message = {"type": "match.presence", "online": sorted(online)}
        await self.channel_layer.group_send(updates.match_group(self.match_id), message)
