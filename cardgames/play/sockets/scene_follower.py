"""Keeps a reader's scene up to date from a match's channel messages. A move takes no query."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from cardgames.matches import updates
from cardgames.play.page.scene import Scene
from cardgames.realtime.broadcast import Message
from cardgames.realtime.database_thread import on_database_thread
from games.engine.referee import MAX_MOVES


class SceneFollower:
    """Its first message must be `match.changed`, which loads the scene."""

    scene: Scene
    """Its `first_move` is the first that has yet to be drawn."""

    def __init__(self, load_from_move: Callable[[int], Awaitable[Scene]]) -> None:
        self._load_from_move = load_from_move

    async def apply(self, messages: list[Message]) -> bool:
        """Applies the messages in order, and returns whether the scene must be drawn again."""
        # One reading of the match brings all that the other messages tell.
        if changes := [message for message in messages if message["type"] == "match.changed"]:
            # Only a page that has just joined asks for moves that have been drawn already.
            await self._load(min(change.get("first_move", MAX_MOVES + 1) for change in changes))
            return True
        has_changed = False
        for message in messages:
            has_changed |= await self._apply(message)
        return has_changed

    def take_scene(self) -> Scene:
        """Returns the scene to draw, and counts its moves as drawn."""
        scene, self.scene = self.scene, replace(self.scene, first_move=self.scene.number + 1)
        return scene

    async def _apply(self, message: Message) -> bool:
        match message:
            case {"type": "match.presence", "online": online}:
                before, self.scene = self.scene, replace(self.scene, online=frozenset(online))
                # Readers always see themselves as online.
                return bool((self.scene.online ^ before.online) - {self.scene.seat})
            case {"number": number} if number <= self.scene.number:
                return False
            case {"type": "match.moved"}:
                await self._play(updates.from_message(self.scene.game, message))
            case {"type": "match.missed"}:
                await self._load()
            case _:
                raise ValueError(message["type"])
        return True

    async def _play(self, update: updates.Update) -> None:
        if not (scene := self.scene.after(update)):
            await self._load()
        elif update.sight.ending:
            self.scene = await on_database_thread(scene.with_result)
        else:
            self.scene = scene

    async def _load(self, first_move: int = MAX_MOVES + 1) -> None:
        if hasattr(self, "scene"):
            first_move = min(first_move, self.scene.first_move)
        self.scene = await self._load_from_move(first_move)
        # The next move outdates it, and it is the largest thing that an idle scene would hold.
        del self.scene.roster.match.snapshot
