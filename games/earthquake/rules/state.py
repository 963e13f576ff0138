"""A match of Earthquake at one moment, with all its secrets."""

from msgspec import Struct
from msgspec.structs import replace

from games.earthquake.rules.cards import Card, CardSet


class Player(Struct, frozen=True):
    hand: tuple[Card, ...] = ()
    """Always sorted, so that it tells nothing of the order in which it was drawn."""
    sets: tuple[CardSet, ...] = ()
    score: int = 0


class State(Struct, frozen=True):
    players: tuple[Player, ...]
    draw_pile: tuple[Card, ...]
    """The top card comes first."""
    discard_pile: tuple[Card, ...]
    """The top card comes last."""
    target: int
    turn: int
    """The seat whose turn it is. Once the match is over, the winner's."""
    plays_made: int = 0
    warped: bool = False
    """Whether a Time Warp has been played this turn."""
    moves_made: int = 0

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn]

    @property
    def table(self) -> tuple[CardSet, ...]:
        return tuple(laid for player in self.players for laid in player.sets)

    @property
    def is_won(self) -> bool:
        return self.player.score >= self.target

    def with_player(self, player: Player) -> "State":
        """This state, with a change to the player whose turn it is."""
        players = (*self.players[: self.turn], player, *self.players[self.turn + 1 :])
        return replace(self, players=players)
