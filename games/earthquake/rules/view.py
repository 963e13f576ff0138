"""All that one seat, or a spectator, may know of a match."""

from msgspec import Struct

from games.earthquake.rules.cards import Card, CardSet
from games.earthquake.rules.state import State


class PlayerView(Struct, frozen=True):
    score: int
    hand_size: int
    sets: tuple[CardSet, ...]


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[Card, ...]
    """The viewer's own, sorted. A spectator's is empty."""
    players: tuple[PlayerView, ...]
    draw_size: int
    discard_pile: tuple[Card, ...]
    """The top card comes last."""
    target: int
    turn: int
    """The seat whose turn it is. Once the match is over, the winner's."""
    plays_made: int
    warped: bool
    moves_made: int

    @property
    def table(self) -> tuple[CardSet, ...]:
        return tuple(laid for player in self.players for laid in player.sets)


def view(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.players[seat].hand,
        players=tuple(PlayerView(each.score, len(each.hand), each.sets) for each in state.players),
        draw_size=len(state.draw_pile),
        discard_pile=state.discard_pile,
        target=state.target,
        turn=state.turn,
        plays_made=state.plays_made,
        warped=state.warped,
        moves_made=state.moves_made,
    )
