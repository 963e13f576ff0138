"""Builds what each reader may know of a match, and the channel messages that carry it.

Pages and bots are given an `Update`, never the state.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from cardgames.matches.history.positions import events_of, position_of
from cardgames.matches.models import Match, Seat
from cardgames.realtime import broadcast
from cardgames.realtime.broadcast import GroupMessage, Message
from games.engine import referee
from games.engine.contract import Event, known_to
from games.engine.encoding import decode_events, decode_sight, encode
from games.engine.game import AnyGame
from games.engine.referee import Position, Sight

SPECTATOR_RECAP_MOVES = 2
PUBLIC_GROUP = "public-lists"


class Entry(Struct, frozen=True):
    """The events of one move."""

    number: int
    events: tuple[Event, ...]


class SeatStatus(Struct, frozen=True):
    """The public facts about how a seat is being played."""

    has_bot: bool
    deadline: datetime | None
    missed_turns: int
    hints_used: int = 0
    is_expected: bool = False
    """Its person has yet to be seen at a live match."""


class Update(Struct, frozen=True):
    """A match as one seat or a spectator may know it, with the moves that led up to it."""

    sight: Sight[Any, Any]
    entries: tuple[Entry, ...]
    recap_from: int
    """The move at which this reader's recap begins: a player's own last one."""
    seats: tuple[SeatStatus, ...]

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.entries for event in entry.events]


def match_group(match_id: str) -> str:
    """The channel group of every feed of a match. No socket hears it."""
    return f"match.{match_id}"


def seat_group(match_id: str, seat_number: int | None) -> str:
    """The channel group of one seat's feeds, or with `None` of the spectators'."""
    return f"match.{match_id}.{'spectators' if seat_number is None else seat_number}"


def read(match: Match, seats: Sequence[Seat], seat: Seat | None, first_move: int = 0) -> Update:
    """Reads a reader's update, with the moves from `first_move` on and those of the recap."""
    first = min(first_move, _recap_from(match, seat))
    entries = [Entry(number, events) for number, events in events_of(match, first)]
    return _update_for(match, seats, seat, position_of(match), entries)


def group_messages(
    match: Match,
    seats: Sequence[Seat],
    position: Position[Any],
    entries: Sequence[Entry],
    mover: int | None,
) -> list[GroupMessage]:
    """A message with an update for each person, and one for the spectators.

    They are drawn in this order. The mover, who knows what was played, follows the other players.
    """
    people = sorted((seat for seat in seats if seat.user_id), key=lambda s: s.number == mover)
    updates = [_update_for(match, seats, seat, position, entries) for seat in (*people, None)]
    return [(seat_group(match.pk, update.sight.seat), _to_message(update)) for update in updates]


def change_message(match_id: str) -> GroupMessage:
    """A message that makes a match's feeds read it again."""
    return match_group(match_id), {"type": "match.changed"}


def public_message() -> GroupMessage:
    """A message that makes home pages reload their lists of public tables and matches."""
    return PUBLIC_GROUP, {"type": "public.changed"}


def announce_change(match_id: str) -> None:
    """Makes the match's pages read it again, after a change that was not a move."""
    broadcast.send_all([change_message(match_id)])


def from_message(game: AnyGame, message: Message) -> Update:
    entries = (Entry(number, decode_events(game, events)) for number, events in message["entries"])
    return Update(
        sight=decode_sight(game, message["sight"]),
        entries=tuple(entries),
        recap_from=message["recap_from"],
        seats=msgspec.json.decode(message["seats"], type=tuple[SeatStatus, ...]),
    )


def _to_message(update: Update) -> Message:
    return {
        "type": "match.moved",
        "number": update.sight.number,
        "sight": encode(update.sight),
        "entries": [(entry.number, encode(entry.events)) for entry in update.entries],
        "recap_from": update.recap_from,
        "seats": msgspec.json.encode(update.seats),
    }


def _update_for(
    match: Match,
    seats: Sequence[Seat],
    seat: Seat | None,
    position: Position[Any],
    entries: Sequence[Entry],
) -> Update:
    number = seat.number if seat else None
    return Update(
        sight=referee.sight(match.game, position, number),
        entries=tuple(Entry(entry.number, known_to(number, entry.events)) for entry in entries),
        recap_from=_recap_from(match, seat),
        seats=tuple(map(_status, seats)),
    )


def _status(seat: Seat) -> SeatStatus:
    is_expected = seat.arrive_by is not None
    return SeatStatus(
        seat.is_played_by_bot, seat.deadline, seat.missed_turns, seat.hints_used, is_expected
    )


def _recap_from(match: Match, seat: Seat | None) -> int:
    if seat and seat.is_played_by_person:
        return seat.recap_from
    return max(0, match.last_move + 1 - SPECTATOR_RECAP_MOVES)
