"""Sets who is to move after each move, and when their time is up."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from cardgames.matches.models import Seat
from cardgames.matches.staging import bot_pause
from cardgames.matches.timing import clocks
from cardgames.matches.timing.clocks import Clock
from cardgames.matches.timing.silence import LONG_SILENCE
from games.engine.contract import Decision

DUE_SEATS_JOB = "cardgames.matches.bots.due_seats.run"
"""The background job that moves for a seat once its `due_at` has passed."""


def schedule(
    seats: Sequence[Seat],
    clock: str,
    answered: Decision | None,
    pending: Decision,
    now: datetime,
    staging: timedelta,
) -> None:
    """Updates each seat's `to_move` and times for the `pending` decision.

    `answered` is the decision before it. With `None`, every clock that should run starts afresh.
    Bots and live clocks first allow for `staging`, the time that pages take to show what happened.
    """
    for seat in seats:
        if answered is None or _opens_a_turn(answered, pending):
            seat.is_overdue = False
        if seat.number not in pending.seats:
            stop_clock(seat)
        elif answered is None or not seat.to_move or is_new_turn_or_window(answered, pending):
            stop_clock(seat)
            seat.to_move = True
            _set_times(seat, seats, clock, pending, now, staging, is_mid_turn=False)
        elif answered.number != pending.number:
            seat.claimed_until = None
            _set_times(seat, seats, clock, pending, now, staging, is_mid_turn=True)


def is_new_turn_or_window(answered: Decision, pending: Decision) -> bool:
    """Whether `pending` starts a new turn or reaction window, and does not continue `answered`."""
    is_window = answered.number != pending.number and "reaction" in (answered.kind, pending.kind)
    return is_window or _opens_a_turn(answered, pending)


def stop_clock(seat: Seat) -> None:
    """Stops a seat's clock. If it is still to move, the next `schedule` starts it afresh."""
    seat.to_move = seat.needs_witness = False
    seat.due_at = seat.remind_at = seat.patience_ends_at = seat.claimed_until = None


def _opens_a_turn(answered: Decision, pending: Decision) -> bool:
    return answered.number != pending.number and pending.kind == "turn" and not pending.is_mid_turn


def _set_times(
    seat: Seat,
    seats: Sequence[Seat],
    clock: str,
    pending: Decision,
    now: datetime,
    staging: timedelta,
    *,
    is_mid_turn: bool,
) -> None:
    others = [other for other in seats if other is not seat]
    if seat.is_moved_by_bot:
        pause = timedelta() if seat.match.is_left_to_bots else bot_pause(seats, staging)
        seat.due_at, seat.needs_witness = now + pause, False
        return
    if clock == Clock.NONE and any(other.user_id for other in others):
        seat.patience_ends_at = _after_vacation(seat, now) + LONG_SILENCE
    waits_for_arrivals = any(each.arrive_by for each in seats)
    if waits_for_arrivals or (
        clock == Clock.NONE and all(other.is_played_by_bot for other in others)
    ):
        return
    start = _after_vacation(seat, now) if clock in clocks.SLOW_CLOCKS else now
    if clock in clocks.LIVE_CLOCKS:
        start += staging
    if is_mid_turn:
        seat.due_at = clocks.deadline_mid_turn(clock, seat.due_at, start)
    elif allowed := clocks.time_allowed(clock, pending.kind):
        seat.due_at = start + allowed
    reminder = clocks.reminder_time(clock, pending.kind, seat.due_at)
    seat.remind_at = reminder if reminder and reminder > now else None
    seat.needs_witness = clock in clocks.LIVE_CLOCKS


def _after_vacation(seat: Seat, now: datetime) -> datetime:
    """When the seat's clock starts: now, or when its player's vacation ends.

    Counting from there means that nothing has to restart the clock on their return.
    """
    return max(now, seat.user.away_until) if seat.user and seat.user.away_until else now
