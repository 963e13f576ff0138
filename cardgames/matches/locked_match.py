"""The one way to change a match: lock it, change it in memory, and save all that was touched.

Only the `matches` app may import this module. Moves from outside come through `gate.submit`.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from operator import attrgetter
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from msgspec.structs import replace

from cardgames.matches import abandon, rating, sql, staging, updates, waiting
from cardgames.matches.history.positions import (
    corrected_events,
    detect_damage,
    position_of,
    replayed_position,
)
from cardgames.matches.models import Hint, Match, Move, Seat
from cardgames.matches.notices.notify_players import PlayerNotifier
from cardgames.matches.timing import deadlines
from cardgames.matches.updates import Entry
from cardgames.realtime import broadcast, loop, nudges
from games.engine import referee
from games.engine.bots import NORMAL
from games.engine.contract import RESIGN, Decision, Event
from games.engine.encoding import encode
from games.engine.referee import BotsStoodIn, Position, UsedHint

_SEAT_FIELDS = [field.attname for field in Seat._meta.fields]
_fields_of = attrgetter(*_SEAT_FIELDS)
# The fields of a seat that its person's other pages show.
_SHOWN_ON_OTHER_PAGES = {"to_move", "bot", "has_resigned", "arrive_by"}
# The fields of a seat that only its own pages of the match show.
_SECRET = {"standing_order", "is_passing"}


def _changed_columns(seat: Seat, stored: tuple[Any, ...]) -> list[str]:
    """Only these may be saved: background jobs claim seats and shift times without the lock."""
    values = zip(_SEAT_FIELDS, stored, _fields_of(seat), strict=True)
    return [name for name, before, after in values if before != after]


class LockedMatch:
    """A match whose row is locked. It collects changes in memory until `save` writes them."""

    def __init__(self, match: Match, seats: Sequence[Seat], position: Position[Any]) -> None:
        self.match = match
        self.game = match.game
        self.seats = seats
        self._set_position(position)
        self.now = timezone.now()
        self._moves: list[Move] = []
        self._entries: list[Entry] = []
        self._is_secret = False
        self._stored_seats = [_fields_of(seat) for seat in seats]
        self._notifier = PlayerNotifier(match, seats, self.decision)

    def record_deal(self, events: tuple[Event, ...]) -> None:
        self._record(events, cause=Move.Cause.DEAL)
        self._schedule(answered=None)

    def play(self, seat: Seat, key: str, cause: Move.Cause, *preface: Event) -> None:
        """Plays a move, or raises `IllegalMove`. `preface` is logged before the move's events."""
        if cause == Move.Cause.PERSON:
            self.mark_arrived(seat)
        answered = self.decision
        preface = (*self._stand_in_events(), *self._take_hint_events(), *preface)
        position, events = referee.play(self.game, self.position, self.match.seed, seat.number, key)
        self._set_position(position)
        self._record(
            (*preface, *events), seat=seat.number, decision=answered.number, action=key, cause=cause
        )
        if key == RESIGN:
            seat.has_resigned = True
            self.hand_over(seat, NORMAL)
        elif cause == Move.Cause.PERSON and answered.kind == "turn":
            seat.recap_from = self.position.number
        for each in self.seats:
            each.is_passing = each.is_passing and not self.is_turn_of(each.number)
        self._schedule(answered)

    def hand_over(self, seat: Seat, bot: str) -> None:
        """Gives a seat to a bot of this level, or with "" back to its person."""
        seat.bot, seat.is_overdue = bot, False
        deadlines.stop_clock(seat)
        self._schedule(answered=self.decision)
        self.mark_arrived(seat)

    def mark_arrived(self, seat: Seat) -> None:
        """Notes that a seat has come to a live match. The clock starts once all have."""
        if seat.arrive_by:
            seat.arrive_by = None
            self._schedule(answered=None)

    def is_turn_of(self, seat_number: int) -> bool:
        return self.decision.kind == "turn" and seat_number in self.decision.seats

    def keep_secret(self) -> None:
        """Sends other seats' pages nothing, unless a move is stored. A redraw could be timed."""
        self._is_secret = True

    def cancel(self, reason: str) -> None:
        self._set_position(replace(self.position, cancelled=True))
        self.match.cancel_reason = reason
        self._schedule(answered=None)

    def leave_to_bots(self) -> None:
        """Gives every seat to a bot for good. They then move with no pause."""
        self.match.is_left_to_bots, self.match.moved_at = True, self.now
        self.match.save(update_fields=["is_left_to_bots"])
        for seat in self.seats:
            self.hand_over(seat, seat.bot or NORMAL)

    def restart_clocks(self) -> None:
        """Gives the seats that are to move new deadlines, none earlier than its old one."""
        before = [(seat.deadline, seat.patience_ends_at) for seat in self.seats]
        for seat in (self.seats[number] for number in self.position.resigned):
            seat.has_resigned, seat.bot = True, seat.bot or NORMAL
        self._schedule(answered=None)
        for seat, (earlier, patience) in zip(self.seats, before, strict=True):
            if patience and seat.patience_ends_at:
                seat.patience_ends_at = patience
            if earlier and seat.deadline and earlier > seat.deadline:
                seat.remind_at = seat.remind_at and seat.remind_at + (earlier - seat.deadline)
                seat.due_at = earlier

    def save(self) -> None:
        """Writes the changed columns, moves and notices, and broadcasts after the commit."""
        abandon.end_if_no_person_is_left(self)
        match_columns = self._update_match()
        changes = list(map(_changed_columns, self.seats, self._stored_seats))
        notices = self._notifier.notices(self.decision, self._moves)
        with sql.cursor() as cursor:
            sql.update(cursor, self.match, match_columns)
            sql.insert_moves(cursor, self._moves)
            for seat, columns in zip(self.seats, changes, strict=True):
                if columns:
                    sql.update(cursor, seat, columns)
            sql.queue_notices(cursor, notices)
        if self._entries or not self._is_secret:
            self._broadcast(changes, notified={notice.user_id for notice in notices})
        self._send_secret_changes(changes)

    def _set_position(self, position: Position[Any]) -> None:
        self.position = position
        self.decision = referee.decision(self.game, position)

    def _stand_in_events(self) -> Iterator[BotsStoodIn]:
        held = tuple(s.number for s in self.seats if s.has_stand_in)
        if held:
            yield BotsStoodIn(held)

    def _take_hint_events(self) -> Iterator[UsedHint]:
        """Yields an event for each hint that is not yet in the log, and marks it as logged."""
        for seat in self.seats:
            # Checking the count first saves a query for each seat that has never had a hint.
            if seat.hints_used and Hint.objects.filter(seat=seat.pk, is_logged=False).update(
                is_logged=True
            ):
                yield UsedHint(seat.number)

    def _record(self, events: tuple[Event, ...], **fields: Any) -> None:
        number = self.position.number
        self.match.moved_at = self.now
        self._entries.append(Entry(number, events))
        self._moves.append(
            Move(match=self.match, number=number, events=encode(events), made_at=self.now, **fields)
        )

    def _schedule(self, answered: Decision | None) -> None:
        shown = staging.time_to_stage(self.game, (entry.events for entry in self._entries))
        deadlines.schedule(self.seats, self.match.clock, answered, self.decision, self.now, shown)

    def _update_match(self) -> list[str]:
        """Copies the position to the match, rates it if it ends, and lists the columns to save."""
        match, fields = self.match, ["snapshot", "last_move", "moved_at"]
        match.snapshot = encode(self.position)
        match.last_move = self.position.number
        if not match.ended and (ending := referee.ending(self.game, self.position)):
            match.ended, match.moved_at = ending.ended, self.now
            fields += ["ended", "cancel_reason"]
            for seat, place in zip_longest(self.seats, ending.places or ()):
                seat.place, seat.arrive_by = place, None
            rating.rate(match, self.seats)
        return fields

    def _broadcast(self, changes: Sequence[list[str]], notified: set[int]) -> None:
        """Updates open pages and wakes the bots' job, once the transaction has committed."""
        if self._entries:
            group_messages = updates.group_messages(
                self.match, self.seats, self.position, self._entries, self._moves[0].seat
            )
        else:
            group_messages = [updates.change_message(self.match.pk)]
        if (
            self.match.ended
            or not self.match.last_move
            or any(map(_SHOWN_ON_OTHER_PAGES.intersection, changes))
        ):
            group_messages += waiting.group_messages(self.seats)
            notified |= {seat.user_id for seat in self.seats if seat.user_id}
        if self.match.ended and self.match.is_public:
            group_messages.append(updates.public_message())
        broadcast.send_all(
            [*group_messages, *(nudges.group_message(nudges.personal_topic(pk)) for pk in notified)]
        )
        for seat, columns in zip(self.seats, changes, strict=True):
            if "due_at" in columns and seat.to_move and seat.is_moved_by_bot:
                loop.wake_after_commit(deadlines.DUE_SEATS_JOB)

    def _send_secret_changes(self, changes: Sequence[list[str]]) -> None:
        """Makes a seat's own pages read the match again, since no update carries its secrets."""
        for seat, columns in zip(self.seats, changes, strict=True):
            if _SECRET.intersection(columns):
                _group, message = updates.change_message(self.match.pk)
                broadcast.send_all([(updates.seat_group(self.match.pk, seat.number), message)])


class DamagedMatch:
    """A locked match whose position cannot be read, so only its rows can be changed.

    It sets no deadlines. Rebuilding the match does that.
    """

    def __init__(self, match: Match, seats: Sequence[Seat]) -> None:
        self.match = match
        self.seats = seats
        self._stored_seats = [_fields_of(seat) for seat in seats]

    def hand_over(self, seat: Seat, bot: str) -> None:
        seat.bot, seat.needs_witness = bot, False
        seat.remind_at = seat.arrive_by = seat.patience_ends_at = None

    def stop_live_clock(self) -> None:
        for seat in self.seats:
            seat.arrive_by, seat.needs_witness = None, False

    def cancel(self, reason: str) -> None:
        self.match.ended, self.match.cancel_reason = Match.Ended.CANCELLED, reason
        self.match.moved_at = timezone.now()
        self.stop_live_clock()
        for seat in self.seats:
            deadlines.stop_clock(seat)

    def save(self) -> None:
        self.match.save(update_fields=["ended", "cancel_reason", "moved_at"])
        for seat, stored in zip(self.seats, self._stored_seats, strict=True):
            seat.save(update_fields=_changed_columns(seat, stored))
        changed = updates.change_message(self.match.pk)
        broadcast.send_all([*waiting.group_messages(self.seats), changed])


@contextmanager
def lock_match(match_id: str) -> Iterator[LockedMatch]:
    """Locks a match in a transaction, and saves it at the end unless the block raises.

    A second caller waits for the lock, and then reads what the first one committed. Raises
    `Damaged` or `Match.DoesNotExist`.
    """
    with detect_damage(match_id), transaction.atomic():
        with sql.cursor() as cursor:
            match, seats = sql.select_for_update(cursor, match_id)
        locked = LockedMatch(match, seats, position_of(match))
        yield locked
        locked.save()


@contextmanager
def lock_damaged_match(match_id: str) -> Iterator[DamagedMatch]:
    """Locks and saves a match without reading its position, for when `lock_match` cannot."""
    with transaction.atomic():
        match = Match.objects.select_for_update(no_key=True).get(pk=match_id)
        damaged = DamagedMatch(match, list(match.seats.all()))
        yield damaged
        damaged.save()


@contextmanager
def lock_and_replay(match_id: str) -> Iterator[LockedMatch]:
    """Locks and saves a match, recomputing its position and stored events from its moves."""
    with transaction.atomic():
        match = Match.objects.select_for_update().get(pk=match_id)
        last_stored = match.moves.aggregate(last=Max("number", default=0))["last"]
        match.last_move = max(match.last_move, last_stored)
        for number, events in corrected_events(match).items():
            match.moves.filter(number=number).update(events=encode(events))
        locked = LockedMatch(match, list(match.seats.all()), replayed_position(match))
        yield locked
        locked.save()
