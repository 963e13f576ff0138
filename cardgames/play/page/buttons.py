"""The buttons for a seat's legal actions, and the hint that recommends one."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from games.engine.contract import Action
from games.engine.game import AnyGame
from games.engine.presenter.interface import FollowUp, Reader


class Button(NamedTuple):
    key: str
    label: str
    picks: str
    is_hinted: bool = False
    follow_up: FollowUp | None = None


class ShownHint(NamedTuple):
    button: Button
    percent: int
    reason: str


def buttons_for(
    game: AnyGame, view: Any, actions: Iterable[Action], reader: Reader, hinted: str | None = None
) -> list[Button]:
    """A button for each action. `hinted` is the key of the one that a hint recommends."""
    offers = [(action.key, game.presenter.offer(view, action, reader)) for action in actions]
    return [
        Button(key, each.label, " ".join(each.picks), key == hinted, each.follow_up)
        for key, each in offers
    ]
