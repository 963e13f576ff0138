"""All that one seat, or a spectator, may know of a match."""

from msgspec import Struct

from games.entropia.rules.cards import Card
from games.entropia.rules.choices import cards_to_choose
from games.entropia.rules.state import Pending, State


class PlayerView(Struct, frozen=True):
    hand_size: int
    planets: tuple[Card, ...]
    """The oldest comes first."""
    rounds_won: int


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[Card, ...]
    """The viewer's own, sorted. A spectator's is empty."""
    players: tuple[PlayerView, ...]
    deck_size: int
    discard_pile: tuple[Card, ...]
    """The top card comes last."""
    rounds_to_win: int
    turn: int
    """The seat whose turn it is, and so the pending fusion's. At the end, the winner's."""
    round: int
    pending: Pending | None
    choices: tuple[Card, ...]
    """The cards to choose among, sorted and with every copy. Empty for all but the chooser."""
    decisions_made: int

    @property
    def window(self) -> Pending | None:
        """The pending fusion, while some seat has yet to answer it."""
        return self.pending if self.pending and self.pending.waiting else None

    @property
    def choice(self) -> Pending | None:
        """The pending fusion, while its player is choosing a card."""
        return self.pending if self.pending and not self.pending.waiting else None

    @property
    def winner(self) -> int | None:
        return self.turn if self.players[self.turn].rounds_won >= self.rounds_to_win else None


def view(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.players[seat].hand,
        players=tuple(
            PlayerView(len(each.hand), each.planets, each.rounds_won) for each in state.players
        ),
        deck_size=len(state.deck),
        discard_pile=state.discard_pile,
        rounds_to_win=state.rounds_to_win,
        turn=state.turn,
        round=state.round,
        pending=state.pending,
        choices=cards_to_choose(state) if seat == state.turn else (),
        decisions_made=state.decisions_made,
    )
