"""Forfeits in a tournament's matches: by those who never come, and those who are withdrawn.

A forfeit is stored as a resignation with an event that says why, so its record replays as any does.
"""

from collections.abc import Collection, Iterable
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
    _resign_absent(locked, absent)


def forfeit_unmoved_seats(locked: LockedMatch) -> None:
    """At a deadline, resigns whoever has never moved and has held the match up for half its time.

    No turn clock catches one who is on vacation, or whose clock is longer than the round.
    """
    match = locked.match
    if locked.now - match.moved_at >= (locked.now - match.started_at) / 2:
        moved = set(match.moves.filter(cause=Move.Cause.PERSON).values_list("seat", flat=True))
        awaited = [seat for seat in locked.seats if seat.is_person_to_move]
        _resign_absent(locked, [seat for seat in awaited if seat.number not in moved])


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


def _resign_absent(locked: LockedMatch, seats: Iterable[Seat]) -> None:
    for seat in seats:
        if locked.decision.seats:
            locked.play(seat, RESIGN, Move.Cause.ABSENCE, Forfeited(seat.number, was_absent=True))
    follow_orders(locked)
