"""Starts a match that a tournament has arranged, at a table that was never open."""

from collections.abc import Sequence

from cardgames.chat.models import Room
from cardgames.lobby.models import Table, TableSeat
from cardgames.lobby.tables.chat_room import update_room
from cardgames.matches.models import Match, Seat
from cardgames.matches.start import start_match
from games.engine.contract import Setup
from games.engine.game import AnyGame


def deal(table: Table, game: AnyGame, seats: Sequence[TableSeat]) -> Match:
    """Saves a new table and its seats, and deals their match. The first seat starts.

    The table gives the match its chat. It is started from the first, so its host can do nothing
    with it. Call it in a transaction, with the players locked.
    """
    decks = tuple(tuple(seat.deck) for seat in seats if seat.deck)
    table.match = start_match(
        game,
        Setup(len(seats), tuple(table.options), decks, first_seat=0),
        [Seat(user_id=seat.user_id, standing_order=seat.standing_order) for seat in seats],
        clock=table.clock,
        is_rated=table.is_rated,
        allows_hints=False,
        occasion=Match.Occasion.TOURNAMENT,
    )
    table.slug, table.most_seats, table.status = game.slug, len(seats), Table.Status.STARTED
    table.room = Room.objects.create(page=table.get_absolute_url())
    table.save(force_insert=True)
    for seat in seats:
        seat.table = table
    TableSeat.objects.bulk_create(seats)
    update_room(table)
    return table.match
