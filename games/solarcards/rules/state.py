"""A match of SolarCards at one moment, with all its secrets."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.engine.contract import Event
from games.solarcards.rules.tableau import Table

Zone = Literal["hand", "table"]
ZONES: tuple[Zone, ...] = ("hand", "table")

Phase = Literal["action", "search", "big-bang", "after-discard", "second-action", "move", "over"]
"""Where a turn has got to. It is public, so it never depends on a hidden card.

action: an anomaly if none has been played, and an action or else the forced discard.
search: the choice of a card for Gravity Lens.
big-bang: every seat's choice of a zone.
after-discard: an action if one is possible, or else as in `move`.
second-action: Time Dilation's action, or as in `move`.
move: moving cards, and ending the turn.
"""

ACTING_PHASES: tuple[Phase, ...] = ("action", "after-discard", "second-action")


class Turn(Struct, frozen=True):
    """The progress of the current turn, all of which is public."""

    seat: int
    phase: Phase = "action"
    anomaly: str | None = None
    """The anomaly that has been played this turn."""
    attacked: bool = False
    moved: tuple[str, ...] = ()
    is_under_way: bool = False
    """Whether its player has made a move in it yet."""


class Player(Struct, frozen=True):
    deck_list: tuple[str, ...]
    """The cards that the player brought, in the standard order."""
    deck: tuple[str, ...]
    """The top card comes first."""
    hand: tuple[str, ...]
    """In the standard order, so that it tells nothing of the order in which it was drawn."""
    table: Table = ()
    graveyard: tuple[str, ...] = ()
    """The top card comes last."""
    resting: bool = False
    """Whether they attacked in the last turn that they finished."""
    eclipsed: bool = False
    burying: Zone | None = None
    """Their secret answer to a Big Bang, until everyone has answered."""

    @property
    def hand_size(self) -> int:
        return len(self.hand)

    @property
    def deck_size(self) -> int:
        return len(self.deck)


class State(Struct, frozen=True):
    players: tuple[Player, ...]
    turn: Turn
    professional: bool = False
    starter_decks_only: bool = False
    decisions_made: int = 0

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn.seat]

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may act now."""
        if self.turn.phase == "big-bang":
            return tuple(seat for seat, each in enumerate(self.players) if each.burying is None)
        return () if self.turn.phase == "over" else (self.turn.seat,)

    def with_player(self, seat: int, **changes: object) -> "State":
        changed = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    def with_turn(self, **changes: object) -> "State":
        return replace(self, turn=replace(self.turn, **changes))


Transition = tuple[State, tuple[Event, ...]]
