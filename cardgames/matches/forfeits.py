"""Forfeits in a tournament's matches: by those who never come, and those who are withdrawn.

A forfeit is stored as a resignation with an event that says why, so its record replays as any does.
"""

from collections.abc import Collection
from contextlib import suppress

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext_noop

from cardgames.matches.locked_match import LockedMatch, lock_match
from cardgames.matches.models import Damaged, Move, Seat
from cardgames.matches.standing_orders import follow_orders
from games.engine.contract import RESIGN
from games.engine.referee import Forfeited

NOBODY_CAME = gettext_noop("Nobody came to it within five minutes.")
"""It is stored as a match's `cancel_reason`, and must never change."""


def forfeit_absent_seats(locked: LockedMatch) -> None:
    """Resigns whoever has not come to a live match. If nobody has, it is cancelled instead."""
    staying = [seat for seat in locked.seats if not seat.has_resigned]
    absent = [seat for seat in staying if seat.arrive_by]
    if absent == staying:
        locked.cancel(NOBODY_CAME)
        return
    for seat in absent:
        locked.play(seat, RESIGN, Move.Cause.ABSENCE, Forfeited(seat.number, was_absent=True))
    follow_orders(locked)


def resign_withdrawn(match_id: str, user_id: int) -> None:
    """Resigns someone who is out of the tournament. It is idempotent.

    A damaged match is left as it is, for its round's deadline to end.
    """
    with suppress(Damaged), lock_match(match_id) as locked:
        seat = next(seat for seat in locked.seats if seat.user_id == user_id)
        if not locked.match.ended and not seat.has_resigned:
            event = Forfeited(seat.number, was_absent=False)
            locked.play(seat, RESIGN, Move.Cause.WITHDRAWAL, event)
            follow_orders(locked)


def absentees(match_ids: Collection[str]) -> set[tuple[str, int]]:
    """The match and the person of each seat whose person never came, or timed out unmoved."""
    moves = Move.objects.filter(match=OuterRef("match"), seat=OuterRef("number"))
    was_absent = (
        Q(Exists(moves.filter(cause=Move.Cause.ABSENCE)))
        | Q(match__cancel_reason=NOBODY_CAME, has_resigned=False)
        | Q(~Exists(moves.filter(cause=Move.Cause.PERSON)), missed_turns__gt=0)
    )
    return set(Seat.objects.filter(was_absent, match__in=match_ids).values_list("match", "user"))
