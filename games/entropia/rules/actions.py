"""What a player may do: on their turn, in answer to a fusion, and in an effect's choice."""

from typing import Literal

from games.engine.contract import Action
from games.entropia.rules.cards import Card

Pile = Literal["deck", "discard"]


class Draw(Action, frozen=True):
    @property
    def key(self) -> str:
        return "draw"


class Pass(Action, frozen=True):
    """Declines to cancel a fusion. On a turn, only a player who can do nothing else may pass."""

    @property
    def key(self) -> str:
        return "pass"


class Attract(Action, frozen=True):
    """Puts a planet in orbit. With no pile or target, it has no attraction effect or skips it."""

    card: Card
    pile: Pile | None = None
    """Where a Drifter draws from."""
    target: int | None = None
    """The seat that a Lava World makes discard."""

    @property
    def key(self) -> str:
        return _key("attract", self.card, self.pile, self.target)


class Fuse(Action, frozen=True):
    """Discards a card for its effect. Its target is nothing, a seat, a seat's planet, or a mass."""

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
    """Takes the chosen card, after an Ember World, a Glass World or a Ringed Giant."""

    card: Card

    @property
    def key(self) -> str:
        return _key("take", self.card)


class Discard(Action, frozen=True):
    """Discards the chosen card, after an Ocean World."""

    card: Card

    @property
    def key(self) -> str:
        return _key("discard", self.card)


Play = Draw | Pass | Attract | Fuse | Annihilate | Cancel | Take | Discard


def _key(*parts: str | int | None) -> str:
    return ":".join([str(part) for part in parts if part is not None])
