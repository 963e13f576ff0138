"""What a player may do: on their turn, in a window, and when an effect lets them choose."""

from typing import Literal

from games.engine.contract import Action
from games.entropia.rules.cards import Card

Pile = Literal["deck", "discard"]


class Draw(Action, frozen=True):
    @property
    def key(self) -> str:
        return "draw"


class Pass(Action, frozen=True):
    """Lets a fusion be. On a turn it is offered only to a player who can do nothing else."""

    @property
    def key(self) -> str:
        return "pass"


class Attract(Action, frozen=True):
    """With neither a pile nor a target, the planet has no attraction effect or it is skipped."""

    card: Card
    pile: Pile | None = None
    """Where a Drifter draws from."""
    target: int | None = None
    """The seat that a Lava World makes discard."""

    @property
    def key(self) -> str:
        return _key("attract", self.card, self.pile, self.target)


class Fuse(Action, frozen=True):
    """Names nothing, a seat, a seat and one of its planets, or a mass."""

    card: Card
    target: int | None = None
    planet: Card | None = None
    mass: int | None = None

    @property
    def key(self) -> str:
        return _key("fuse", self.card, self.target, self.planet, self.mass)


class Annihilate(Action, frozen=True):
    card: Card
    target: int
    planet: Card

    @property
    def key(self) -> str:
        return _key("annihilate", self.card, self.target, self.planet)


class Cancel(Action, frozen=True):
    card: Card

    @property
    def key(self) -> str:
        return _key("cancel", self.card)


class Take(Action, frozen=True):
    """The card of one's choice, after an Ember World, a Glass World or a Ringed Giant."""

    card: Card

    @property
    def key(self) -> str:
        return _key("take", self.card)


class Discard(Action, frozen=True):
    """The card that one gives up after an Ocean World."""

    card: Card

    @property
    def key(self) -> str:
        return _key("discard", self.card)


Play = Draw | Pass | Attract | Fuse | Annihilate | Cancel | Take | Discard


def _key(*parts: str | int | None) -> str:
    return ":".join([str(part) for part in parts if part is not None])
