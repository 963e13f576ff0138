"""Keeps a scene up to date from its match's messages. A move takes no query."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from channels import DEFAULT_CHANNEL_LAYER
from channels.exceptions import ChannelFull
from channels.layers import channel_layers

from cardgames.matches import updates
from cardgames.matches.models import Match
from cardgames.play.page.scene import Scene
from cardgames.realtime import broadcast
from cardgames.realtime.broadcast import Message
from cardgames.realtime.database_thread import on_database_thread
from cardgames.realtime.socket_checks import SocketCheck


class Follower:
    """For one player's socket, or for all of a server's spectators of a match."""

    scene: Scene

    def __init__(self, match_id: str, user_id: int | None, channel_name: str) -> None:
        self.match_id, self.user_id, self.channel_name = match_id, user_id, channel_name
        self._first_undrawn = 0

    async def start(self, first_move: int) -> None:
        """Join the match's groups first, so that no move can fall between joining and reading."""
        self._first_undrawn = first_move
        await self._reload()
        watchlist.add(self)

    def stop(self) -> None:
        watchlist.discard(self)

    def take_scene(self) -> Scene:
        """The scene to draw now. Later ones leave its moves out of their log."""
        self._first_undrawn = self.scene.number + 1
        return self.scene

    async def hear(self, message: Message) -> bool:
        """Says whether the scene must be drawn again. Raises `Damaged` or `Match.DoesNotExist`."""
        before = self.scene
        match message["type"]:
            case "match.moved":
                await self._move_on(updates.from_message(self.scene.game, message))
            case "match.changed":
                await self._reload()
            case "match.missed" if message["number"] > self.scene.number:
                await self._reload()
            case "match.presence":
                self.scene = replace(self.scene, online=frozenset(message["online"]))
                # Readers always see themselves as online.
                return bool((self.scene.online ^ before.online) - {self.scene.seat})
        return self.scene is not before

    async def _move_on(self, update: updates.Update) -> None:
        if update.sight.number <= self.scene.number:
            return
        ending, is_next = update.sight.ending, update.entries[0].number == self.scene.number + 1
        # Any other ending may come of a ban or a deletion, which changes who is at the table.
        if not is_next or (ending and ending.ended != "played"):
            await self._reload()
            return
        scene = self.scene.after(update, self._first_undrawn)
        self.scene = await on_database_thread(scene.with_result) if ending else scene

    async def _reload(self) -> None:
        self.scene = await on_database_thread(
            Scene.load, self.match_id, self.user_id, self._first_undrawn
        )
        self._first_undrawn = self.scene.first_move


async def _send_missed_moves(followers: Sequence[Follower]) -> None:
    """Word of a move can be lost, so each follower is compared with its stored match."""
    numbers = await on_database_thread(_last_moves, {each.match_id for each in followers})
    for follower in followers:
        number = numbers.get(follower.match_id, 0)
        if number > follower.scene.number and follower in watchlist:
            with broadcast.noting_layer_errors(), suppress(ChannelFull):
                message = {"type": "match.missed", "number": number}
                await channel_layers[DEFAULT_CHANNEL_LAYER].send(follower.channel_name, message)


def _last_moves(match_ids: Collection[str]) -> dict[str, int]:
    return dict(Match.objects.filter(pk__in=match_ids).values_list("pk", "last_move"))


watchlist = SocketCheck(_send_missed_moves, seconds=5)
