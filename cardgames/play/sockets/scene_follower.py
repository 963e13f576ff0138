"""Keeps a scene up to date from its match's channel messages. A move takes no query."""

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


class SceneFollower:
    """Keeps the scene of one player's socket, or of all a server's spectators of a match."""

    scene: Scene

    def __init__(self, match_id: str, user_id: int | None, channel_name: str) -> None:
        self.match_id, self.user_id, self.channel_name = match_id, user_id, channel_name
        self._first_undrawn = 0

    async def start(self, first_move: int) -> None:
        """Loads the scene. Join the match's groups first, or a move made between is missed."""
        self._first_undrawn = first_move
        await self._reload()
        missed_move_check.add(self)

    def stop(self) -> None:
        missed_move_check.discard(self)

    def take_scene(self) -> Scene:
        """Returns the scene to draw now, and notes that later ones need not log its moves."""
        self._first_undrawn = self.scene.number + 1
        return self.scene

    async def apply(self, message: Message) -> bool:
        """Applies a channel message, and returns whether the scene must be drawn again.

        Raises `Damaged` or `Match.DoesNotExist`.
        """
        before = self.scene
        match message["type"]:
            case "match.moved":
                await self._apply_update(updates.from_message(self.scene.game, message))
            case "match.changed":
                await self._reload()
            case "match.missed" if message["number"] > self.scene.number:
                await self._reload()
            case "match.presence":
                self.scene = replace(self.scene, online=frozenset(message["online"]))
                # Readers always see themselves as online.
                return bool((self.scene.online ^ before.online) - {self.scene.seat})
        return self.scene is not before

    async def _apply_update(self, update: updates.Update) -> None:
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


async def _send_missed_moves(followers: Sequence[SceneFollower]) -> None:
    """Tells each follower that is behind its stored match to reload: messages can be lost."""
    numbers = await on_database_thread(_last_moves, {each.match_id for each in followers})
    for follower in followers:
        number = numbers.get(follower.match_id, 0)
        if number > follower.scene.number and follower in missed_move_check:
            with broadcast.suppress_layer_errors(), suppress(ChannelFull):
                message = {"type": "match.missed", "number": number}
                await channel_layers[DEFAULT_CHANNEL_LAYER].send(follower.channel_name, message)


def _last_moves(match_ids: Collection[str]) -> dict[str, int]:
    return dict(Match.objects.filter(pk__in=match_ids).values_list("pk", "last_move"))


missed_move_check = SocketCheck(_send_missed_moves, seconds=5)
