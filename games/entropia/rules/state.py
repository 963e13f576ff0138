"""A match of Entropia at one moment, with all its secrets."""

from msgspec import Struct
from msgspec.structs import replace

from games.engine.contract import Event
from games.entropia.rules.actions import Fuse
from games.entropia.rules.cards import Card, in_order, without


class Player(Struct, frozen=True):
    hand: tuple[Card, ...] = ()
    """Always sorted, so that it tells nothing of the order in which it was drawn."""
    planets: tuple[Card, ...] = ()
    """The planets in orbit, the oldest first."""
    rounds_won: int = 0


class Answer(Struct, frozen=True):
    """A cancel that a seat played against a fusion, or against the cancel before it."""

    seat: int
    card: Card


class Pending(Struct, frozen=True):
    """A fusion by the player whose turn it is, which is not over yet. All of it is public.

    Its window is open while any seat is waiting. After that, its player has a card to choose.
    """

    fusion: Fuse
    cancels: tuple[Answer, ...] = ()
    """The first cancels the fusion, and each of the others cancels the one before it."""
    waiting: tuple[int, ...] = ()
    """The seats that have yet to answer, clockwise from whoever fused last."""

    @property
    def stands(self) -> bool:
        """Whether the fusion happens if nobody else cancels."""
        return len(self.cancels) % 2 == 0


class State(Struct, frozen=True):
    players: tuple[Player, ...]
    deck: tuple[Card, ...]
    """The top card comes first."""
    discard_pile: tuple[Card, ...]
    """The top card comes last."""
    rounds_to_win: int
    turn: int
    """The seat whose turn it is. Once the match is over, the winner's."""
    round: int = 1
    pending: Pending | None = None
    decisions_made: int = 0

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn]

    @property
    def is_won(self) -> bool:
        return self.player.rounds_won >= self.rounds_to_win

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """Every other seat, clockwise."""
        return (*range(seat + 1, len(self.players)), *range(seat))

    def holders_after(self, seat: int) -> tuple[int, ...]:
        """Every other seat that holds any card, clockwise."""
        return tuple([other for other in self.seats_after(seat) if self.players[other].hand])

    def with_player(self, seat: int, player: Player) -> "State":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_hand(self, seat: int, hand: tuple[Card, ...]) -> "State":
        return self.with_player(seat, replace(self.players[seat], hand=hand))

    def add_to_hand(self, seat: int, *cards: Card) -> "State":
        return self.with_hand(seat, in_order(self.players[seat].hand + cards))

    def take_from_hand(self, seat: int, *cards: Card) -> "State":
        return self.with_hand(seat, without(self.players[seat].hand, *cards))

    def add_to_board(self, seat: int, planet: Card) -> "State":
        player = self.players[seat]
        return self.with_player(seat, replace(player, planets=(*player.planets, planet)))

    def take_from_board(self, seat: int, planet: Card) -> "State":
        """Removes a planet from orbit. Of two identical planets, the older leaves."""
        player = self.players[seat]
        return self.with_player(seat, replace(player, planets=without(player.planets, planet)))

    def add_to_discards(self, *cards: Card) -> "State":
        return replace(self, discard_pile=self.discard_pile + cards)

    def discard(self, seat: int, *cards: Card) -> "State":
        return self.take_from_hand(seat, *cards).add_to_discards(*cards)


Transition = tuple[State, tuple[Event, ...]]


def prepend_events(events: tuple[Event, ...], transition: Transition) -> Transition:
    """Puts earlier events before those of a transition."""
    return transition[0], events + transition[1]
