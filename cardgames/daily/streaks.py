"""Counts the days in a row on which a person has played a daily deal to its end."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Q

from cardgames.accounts.models import User
from cardgames.daily import days

DAYS_SHOWN = 7


@dataclass(frozen=True)
class Streak:
    length: int
    week: list[tuple[date, bool]]
    """The last few days up to today, each with whether it counts."""


def streak_of(user: User) -> Streak:
    """A day that can still be finished breaks no streak: today, or one whose try is running."""
    tries = user.daily_tries.filter(Q(place__isnull=False) | Q(ended_at=None))
    rows, today = list(tries.values_list("deal__day", "place")), days.today()
    played = {day for day, place in rows if place}
    unbroken = {today, *(day for day, _place in rows)}
    length, day = 0, today
    while day in unbroken:
        length, day = length + (day in played), day - days.ONE_DAY
    week = (today - ago * days.ONE_DAY for ago in reversed(range(DAYS_SHOWN)))
    return Streak(length, [(day, day in played) for day in week])
