"""Plays the recap on the table: each move's beats, and the board that the reader had before it."""

from dataclasses import dataclass
from typing import Any

from cardgames.matches.history.positions import recent_positions
from cardgames.matches.staging import beats_of
from cardgames.matches.updates import Entry
from cardgames.play.page.nameplates import Nameplate
from cardgames.play.page.scene import Scene
from cardgames.play.page.staged_moves import draw_staged_moves
from games.engine import referee
from games.engine.referee import Sight

MAX_MOVES_PLAYED = 24


@dataclass(frozen=True)
class PastScene:
    """What a game's board shows just before a move, and that move's staging."""

    board: object
    nameplates: list[Nameplate]
    staged_move: str


def past_scenes(scene: Scene) -> list[PastScene]:
    """A scene for each of the recap's last moves that has beats. May raise `Damaged`."""
    entries = scene.recap.to_play if scene.recap else ()
    moves = [entry for entry in entries if beats_of(scene.game, entry.events, scene.seat)]
    moves = moves[-MAX_MOVES_PLAYED:]
    if not moves:
        return []
    positions = recent_positions(scene.roster.match, moves[0].number - 1)
    return [
        _past_scene(scene, referee.sight(scene.game, positions[move.number - 1], scene.seat), move)
        for move in moves
    ]


def _past_scene(scene: Scene, sight: Sight[Any, Any], move: Entry) -> PastScene:
    board = scene.game.presenter.board(sight.view, (), (), scene.roster.reader)
    nameplates = [
        nameplate._replace(is_to_move=nameplate.number in sight.decision.seats)
        for nameplate in scene.nameplates
    ]
    return PastScene(board, nameplates, draw_staged_moves(scene.game, [move], scene.seat))
