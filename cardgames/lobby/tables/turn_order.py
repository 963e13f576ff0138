"""Decides the order of a table's players, and passes the first turn round in a rematch."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgames.lobby.models import Invitation, Table, TableSeat
from cardgames.matches.history.positions import replay_steps
from cardgames.matches.models import Damaged, Match, Seat
from games.engine import referee

Player = TableSeat | Invitation


@dataclass(frozen=True)
class FirstTurn:
    """Who is to start a rematch, and why."""

    player: Player | None
    """`None` while the only one here is the player who began the last match."""
    last_player: Player | None
    """Who began the last match, or `None` if they are not here."""
    was_cancelled: bool


@dataclass(frozen=True)
class TurnOrder:
    seats: list[TableSeat]
    first_turn: FirstTurn | None = None
    """`None` if chance is to pick."""

    @property
    def first_seat(self) -> int | None:
        player = self.first_turn.player if self.first_turn else None
        return self.seats.index(player) if isinstance(player, TableSeat) else None


def turn_order(table: Table, awaited: Sequence[Invitation] = ()) -> TurnOrder:
    """The order if the match started now, or once the `awaited` people had sat down.

    Players sit in the order that they came. A rematch keeps the last match's order instead, so that
    the first turn reaches everyone, whoever offers or accepts first. Newcomers take the places of
    those who left.
    """
    seats = list(table.seats.all())
    if (match := table.rematch_of) is None:
        return TurnOrder(seats)
    players: list[Player] = [*seats, *awaited]
    returning = _returning(list(match.seats.all()), players)
    newcomers = [player for player in players if player not in returning]
    places = [player or (newcomers.pop(0) if newcomers else None) for player in returning]
    return TurnOrder(
        [player for player in places if isinstance(player, TableSeat)],
        _first_turn(match, returning, places),
    )


def _returning(earlier: Sequence[Seat], players: Sequence[Player]) -> list[Player | None]:
    """For each seat of the last match: its person or a bot, of its level if possible, or `None`."""
    found: list[Player | None] = [None] * len(earlier)
    for fits in (_is_same_bot, _is_same_person_or_any_bot):
        for seat in earlier:
            free = (player for player in players if player not in found and fits(seat, player))
            found[seat.number] = found[seat.number] or next(free, None)
    return found


def _is_same_bot(seat: Seat, player: Player) -> bool:
    return seat.user_id is None and isinstance(player, TableSeat) and player.bot == seat.bot


def _is_same_person_or_any_bot(seat: Seat, player: Player) -> bool:
    return player.user_id == seat.user_id


def _first_turn(
    match: Match, returning: Sequence[Player | None], places: Sequence[Player | None]
) -> FirstTurn | None:
    """Passes the first turn to the next player who has come back, or failing that to a newcomer.

    A cancelled match uses up nobody's turn. Otherwise a player could skip an opponent's, at no
    cost, by not coming to it.
    """
    try:
        dealt, _events = next(replay_steps(match))
    except Damaged:
        return None
    began = referee.decision(match.game, dealt).seats[0]
    was_cancelled = match.ended == Match.Ended.CANCELLED
    queue = [
        *([returning[began]] if was_cancelled else []),
        *returning[began + 1 :],
        *returning[:began],
        *places[began + 1 :],
        *places[:began],
    ]
    return FirstTurn(next(filter(None, queue), None), returning[began], was_cancelled)
