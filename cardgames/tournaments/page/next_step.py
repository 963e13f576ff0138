"""Picks the one thing that a tournament's page asks of its reader, or tells them."""

from enum import StrEnum

from cardgames.tournaments.models import Entry, Tournament
from cardgames.tournaments.running.starting import is_check_in_open


class NextStep(StrEnum):
    """`tournaments/next_step.html` draws each."""

    NOTHING = "nothing"
    ENTER = "enter"
    CLOSED = "closed"
    CHECK_IN = "check_in"
    ENTERED = "entered"
    PLAY = "play"
    WAIT = "wait"
    KNOCKED_OUT = "knocked_out"
    WITHDRAWN = "withdrawn"
    FINISHED = "finished"


def next_step(
    tournament: Tournament,
    entry: Entry | None,
    *,
    is_knocked_out: bool,
    is_closed: bool,
    has_tables: bool,
) -> NextStep:
    """`is_closed` is whether it is too late for them to enter, check in or come back."""
    if tournament.is_over:
        has_rank = entry and entry.rank and tournament.status == Tournament.Status.ENDED
        return NextStep.FINISHED if has_rank else NextStep.NOTHING
    if entry is None:
        return NextStep.CLOSED if is_closed else NextStep.ENTER
    if has_tables:
        return NextStep.PLAY
    if entry.withdrawal:
        return NextStep.WITHDRAWN
    if not entry.is_checked_in and is_check_in_open(tournament):
        return NextStep.CLOSED if is_closed else NextStep.CHECK_IN
    if tournament.status == Tournament.Status.OPEN:
        return NextStep.ENTERED
    return NextStep.KNOCKED_OUT if is_knocked_out else NextStep.WAIT
