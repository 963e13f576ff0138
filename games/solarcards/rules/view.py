"""All that one seat, or a spectator, may know of a match."""

from msgspec import Struct

from games.solarcards.rules.cards import STAR, in_order, of_kind
from games.solarcards.rules.state import Player, State, Turn, Zone
from games.solarcards.rules.tableau import Table, cards_on, score


class PlayerView(Struct, frozen=True):
    hand_size: int
    deck_size: int
    table: Table
    graveyard: tuple[str, ...]
    """The top card comes last."""
    resting: bool
    """Whether they attacked in the last turn that they finished."""
    eclipsed: bool

    @property
    def score(self) -> int:
        return score(self.table)

    @property
    def star(self) -> str | None:
        """The Star that won them the match."""
        return next(iter(of_kind(STAR, cards_on(self.table))), None)


class View(Struct, frozen=True):
    seat: int | None
    players: tuple[PlayerView, ...]
    turn: Turn
    waiting: tuple[int, ...]
    """The seats that may act now: in a Big Bang, those who have yet to choose."""
    professional: bool
    starter_decks_only: bool
    decisions_made: int
    hand: tuple[str, ...] = ()
    """The viewer's own, in the standard order. A spectator has none of this or what follows."""
    deck_list: tuple[str, ...] = ()
    searched: tuple[str, ...] = ()
    """The viewer's deck while they search it, in the standard order."""
    burying: Zone | None = None
    """The viewer's answer to a Big Bang, while others have yet to answer."""

    @property
    def player(self) -> PlayerView:
        """The player whose turn it is."""
        return self.players[self.turn.seat]


StateOrView = State | View
"""The argument of a rule that reads only public facts, which both types have."""


def view(state: State, seat: int | None) -> View:
    own = None if seat is None else state.players[seat]
    searching = state.turn.phase == "search" and state.turn.seat == seat
    return View(
        seat=seat,
        players=tuple([_public(player) for player in state.players]),
        turn=state.turn,
        waiting=state.waiting,
        professional=state.professional,
        starter_decks_only=state.starter_decks_only,
        decisions_made=state.decisions_made,
        hand=own.hand if own else (),
        deck_list=own.deck_list if own else (),
        searched=in_order(state.player.deck) if searching else (),
        burying=own.burying if own else None,
    )


def _public(player: Player) -> PlayerView:
    return PlayerView(
        hand_size=player.hand_size,
        deck_size=player.deck_size,
        table=player.table,
        graveyard=player.graveyard,
        resting=player.resting,
        eclipsed=player.eclipsed,
    )
