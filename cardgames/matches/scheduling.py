"""Sets who is to move after each move, and when their time is up."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings

from cardgames.matches import clocks
from cardgames.matches.models import Seat
from games.engine.contract import Decision

JOB = "cardgames.matches.due_seats.run"
"""The loop's job that acts on these times."""


def schedule(
    seats: Sequence[Seat], clock: str, answered: Decision | None, pending: Decision, now: datetime
) -> None:
    for seat in seats:
        if answered is None or _opens_a_turn(answered, pending):
            seat.is_overdue = False
        if seat.number not in pending.seats:
            release(seat)
        elif answered is None or not seat.to_move or asks_afresh(answered, pending):
            has_company = any(not other.bot for other in seats if other is not seat)
            _begin(seat, clock, pending, now, has_company)
        elif answered.number != pending.number:
            _carry_on(seat, clock, pending, now)


def asks_afresh(answered: Decision, pending: Decision) -> bool:
    """Whether a seat that both decisions ask has a new turn or window, and not more of the last."""
    is_window = answered.number != pending.number and "reaction" in (answered.kind, pending.kind)
    return is_window or _opens_a_turn(answered, pending)


def release(seat: Seat) -> None:
    """Stops a seat's clock. If it is still to move, the next `schedule` starts it afresh."""
    seat.to_move = False
    seat.due_at = seat.remind_at = seat.claimed_until = None


def _opens_a_turn(answered: Decision, pending: Decision) -> bool:
    return answered.number != pending.number and pending.kind == "turn" and not pending.is_mid_turn


def _begin(seat: Seat, clock: str, pending: Decision, now: datetime, has_company: bool) -> None:
    release(seat)
    seat.to_move = True
    if seat.bot or seat.is_overdue:
        seat.due_at = _after_pause(now)
    elif clock == clocks.Clock.NONE and not has_company:
        return
    elif allowed := clocks.time_allowed(clock, pending.kind):
        seat.due_at = _clock_starts(seat, clock, now) + allowed
        seat.remind_at = clocks.reminder_time(clock, pending.kind, seat.due_at)


def _carry_on(seat: Seat, clock: str, pending: Decision, now: datetime) -> None:
    seat.claimed_until = None
    if seat.bot or seat.is_overdue:
        seat.due_at = _after_pause(now)
        return
    seat.due_at = clocks.deadline_mid_turn(clock, seat.due_at, _clock_starts(seat, clock, now))
    reminder = clocks.reminder_time(clock, pending.kind, seat.due_at)
    seat.remind_at = reminder if reminder and reminder > now else None


def _after_pause(now: datetime) -> datetime:
    return now + timedelta(seconds=settings.BOT_PAUSE)


def _clock_starts(seat: Seat, clock: str, now: datetime) -> datetime:
    """A slow clock waits for the end of its player's vacation, so nothing has to restart it."""
    if clock in clocks.SLOW_CLOCKS and seat.user and seat.user.away_until:
        return max(now, seat.user.away_until)
    return now
