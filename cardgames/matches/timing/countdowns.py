"""Presents a deadline on a page: running, or paused by its player's vacation."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.matches.models import Seat
from cardgames.matches.timing.clocks import SLOW_CLOCKS


@dataclass(frozen=True)
class Countdown:
    seat: Seat
    deadline: datetime
    paused_until: datetime | None

    @property
    def left(self) -> str:
        return short_duration(self.deadline - (self.paused_until or timezone.now()))

    @property
    def timestamp(self) -> int:
        return int(self.deadline.timestamp())


def countdown_for(
    own: Seat | None, clock: str, seats: Sequence[Seat], deadlines: Sequence[datetime | None]
) -> Countdown | None:
    """The countdown to the reader's own deadline, or else to the earliest of the others'."""
    timed = [(seat, due) for seat, due in zip(seats, deadlines, strict=True) if due]
    if not timed:
        return None
    seat, deadline = min(timed, key=lambda each: (each[0] != own, each[1]))
    user = seat.user if clock in SLOW_CLOCKS else None
    return Countdown(seat, deadline, user.away_until if user and user.is_away else None)


def short_duration(left: timedelta) -> str:
    """Formats a duration as its two largest units, such as "2d 4h", as `clock.js` does."""
    hours, minutes = divmod(max(left, timedelta()) // timedelta(minutes=1), 60)
    days, hours = divmod(hours, 24)
    amounts = {"days": days, "hours": hours, "minutes": minutes}
    if days:
        return _("%(days)dd %(hours)dh") % amounts
    return (_("%(hours)dh %(minutes)dm") if hours else _("%(minutes)dm")) % amounts
