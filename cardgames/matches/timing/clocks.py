"""The clock speeds that a match can have, and how much time each allows."""

from datetime import datetime, timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.engine.contract import DecisionKind

LIVE_WINDOW = timedelta(seconds=10)
LONGEST_WINDOW = timedelta(hours=12)
MISSED_TURNS_THAT_RESIGN = 3
TIME_TO_ARRIVE = timedelta(minutes=5)
"""How long a live match waits for all of its people to open it."""


class Clock(models.TextChoices):
    LIVE_30 = "30s", _("Live, 30 seconds a turn")
    LIVE = "live", _("Live, 60 seconds a turn")
    LIVE_120 = "120s", _("Live, 120 seconds a turn")
    ONE_DAY = "1d", _("1 day a turn")
    THREE_DAYS = "3d", _("3 days a turn")
    SEVEN_DAYS = "7d", _("7 days a turn")
    NONE = "none", _("No clock")


TURN_LIMITS: dict[str, timedelta] = {
    Clock.LIVE_30: timedelta(seconds=30),
    Clock.LIVE: timedelta(seconds=60),
    Clock.LIVE_120: timedelta(seconds=120),
    Clock.ONE_DAY: timedelta(days=1),
    Clock.THREE_DAYS: timedelta(days=3),
    Clock.SEVEN_DAYS: timedelta(days=7),
}
LIVE_CLOCKS = (Clock.LIVE_30, Clock.LIVE, Clock.LIVE_120)
"""The clocks of a match that is played in one sitting, with everyone there."""
SLOW_CLOCKS = (Clock.ONE_DAY, Clock.THREE_DAYS, Clock.SEVEN_DAYS)
"""The clocks that a vacation pauses, and that give a reminder."""


def time_allowed(clock: str, kind: DecisionKind) -> timedelta | None:
    limit = TURN_LIMITS.get(clock)
    if kind != "reaction":
        return limit
    if clock in LIVE_CLOCKS:
        return LIVE_WINDOW
    return min(limit / 4, LONGEST_WINDOW) if limit else LONGEST_WINDOW


def deadline_mid_turn(clock: str, deadline: datetime | None, now: datetime) -> datetime | None:
    """The deadline after a move within a turn: the same, but at least a quarter-limit away."""
    limit = TURN_LIMITS.get(clock)
    return max(deadline or now, now + limit / 4) if limit else None


def reminder_time(clock: str, kind: DecisionKind, deadline: datetime | None) -> datetime | None:
    if deadline is None or clock not in SLOW_CLOCKS or kind == "reaction":
        return None
    return deadline - min(TURN_LIMITS[clock] / 2, timedelta(days=1))
