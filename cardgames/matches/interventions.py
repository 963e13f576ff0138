"""Changes that are made to a match from outside: by staff, a ban, an account's closing or time.

Each function notifies the players and updates their open pages, or raises `Refused` and changes
nothing.
"""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches.forfeits import forfeit_unmoved_seats
from cardgames.matches.locked_match import (
    LockedMatch,
    lock_and_replay,
    lock_damaged_match,
    lock_match,
)
from cardgames.matches.models import OUT_OF_TIME, Damaged, Match, Move, Seat, SeatQuerySet
from cardgames.matches.notices import kinds
from cardgames.matches.notices.incidents import RESIGNATIONS, Incident
from cardgames.matches.notices.notify_players import notify_incident, notify_stand_in
from cardgames.matches.rating import lock_matches_and_ratings
from cardgames.matches.standing_orders import follow_orders
from cardgames.matches.timing.absences import shift_deadline, take_seat_back
from cardgames.notifications.notify import notify, queue, withdraw
from cardgames.realtime import nudges
from games.engine.bots import NORMAL
from games.engine.contract import RESIGN


def extend_deadline(match_id: str, seat_number: int, by: timedelta) -> None:
    """Gives a seat more time. A deadline that has already passed is extended from now."""
    with lock_match(match_id) as locked:
        seat = _seat(locked, seat_number)
        if seat.deadline is None:
            raise Refused(_("That seat has no deadline at the moment."))
        shift_deadline(seat, by + max(timedelta(), locked.now - seat.deadline))
        seat.needs_witness = locked.match.is_live
        _notify(Incident.EXTENDED, locked.seats, seat)


def hand_to_bot(match_id: str, seat_number: int) -> None:
    """Gives a person's seat to a bot. They can take it back."""
    with lock_match(match_id) as locked:
        seat = _seat(locked, seat_number)
        if seat.is_played_by_bot:
            raise Refused(_("A bot is already playing that seat."))
        if locked.match.is_sealed:
            raise Refused(_("Nobody may play a sealed match in another’s place."))
        locked.hand_over(seat, NORMAL)
        _notify(Incident.HANDED_OVER, locked.seats, seat)


@transaction.atomic
def cancel(match_id: str, reason: str) -> None:
    """Ends a match with no winner, as a moderator's act."""
    match = _end_with_no_winner(match_id, reason)
    # This notice replaces that of the result, so those who have resigned get it too.
    people = match.seats.exclude(user=None)
    queue([kinds.draft_incident(seat, Incident.CANCELLED, None) for seat in people])


@transaction.atomic
def expire(match_id: str) -> None:
    """Ends a match with no winner, because the time that it was given has run out."""
    for seat in _end_with_no_winner(match_id, OUT_OF_TIME).seats.all():
        if seat.user_id:
            notify(kinds.OVER, seat.user_id, match_id)


@transaction.atomic
def call_off(match_id: str, reason: str) -> None:
    """Ends a match with no winner and no notice, for a caller that tells its players itself."""
    _end_with_no_winner(match_id, reason)


@transaction.atomic
def finish_by_bots(match_id: str) -> None:
    """Has bots play a match out from where it stands. A damaged one expires instead."""
    try:
        with lock_match(match_id) as locked:
            _check_running(locked.match)
            forfeit_unmoved_seats(locked)
            if locked.decision.seats:
                locked.leave_to_bots()
    except Damaged:
        expire(match_id)


@transaction.atomic
def rebuild(match_id: str) -> None:
    """Recomputes a match's position, events and deadlines from its moves.

    No move's seat or action changes. Resignations that were noted while the match was damaged are
    played now.
    """
    with lock_and_replay(match_id) as locked:
        locked.restart_clocks()
        for seat in locked.seats:
            if seat.user and not seat.user.is_active:
                _resign(locked, seat, Move.Cause.LEAVING)
            elif seat.has_resigned:
                _resign(locked, seat, Move.Cause.BAN)
        follow_orders(locked)
    _notify(Incident.REBUILT, locked.seats)


def resign_everywhere(user_id: int, cause: Move.Cause) -> None:
    """Resigns all of a person's running matches. Call it in a transaction."""
    lock_matches_and_ratings(user_id)
    for stored in _running_seats(user_id).filter(has_resigned=False):
        try:
            with lock_match(stored.match_id) as locked:
                _resign(locked, locked.seats[stored.number], cause)
                follow_orders(locked)
        except Damaged:
            # Rebuilding the match plays the resignation that is noted here.
            with lock_damaged_match(stored.match_id) as damaged:
                seat = damaged.seats[stored.number]
                seat.has_resigned = True
                damaged.hand_over(seat, NORMAL)
                notify_incident(RESIGNATIONS[cause], damaged.seats, seat)


def hand_over_everywhere(user_id: int) -> list[str]:
    """Gives bots the seats of a person who is gone for a time. Returns those matches' ids.

    A match against bots alone has no clock and keeps nobody waiting, so it is left as it is.
    """
    other_people = Seat.objects.filter(match=OuterRef("match")).of_people_other_than(user_id)
    handed = []
    for stored in _running_seats(user_id).played_by_people().filter(Exists(other_people)):
        try:
            with lock_match(stored.match_id) as locked:
                seat = locked.seats[stored.number]
                if locked.match.ended or seat.is_played_by_bot:
                    continue
                locked.hand_over(seat, NORMAL)
                notify_stand_in(locked.seats, seat)
        except Damaged:
            with lock_damaged_match(stored.match_id) as damaged:
                damaged.hand_over(damaged.seats[stored.number], NORMAL)
        handed.append(stored.match_id)
    return handed


def give_seats_back(user_id: int, match_ids: Collection[str]) -> None:
    """Undoes `hand_over_everywhere`, except where the bot now has the seat for good."""
    lock_matches_and_ratings(user_id)
    held = _running_seats(user_id).filter(match__in=match_ids, has_resigned=False).played_by_bots()
    for stored in held.filter(match__is_left_to_bots=False):
        try:
            take_seat_back(stored.match_id, stored.number)
        except Damaged:
            with lock_damaged_match(stored.match_id) as damaged:
                damaged.hand_over(damaged.seats[stored.number], "")


def _end_with_no_winner(match_id: str, reason: str) -> Match:
    """Ends even a damaged match, and leaves it to the caller to tell its players."""
    match = Match.objects.select_for_update().get(pk=match_id)
    _check_running(match)
    try:
        with lock_match(match_id) as locked:
            locked.cancel(reason)
    except Damaged:
        with lock_damaged_match(match_id) as damaged:
            damaged.cancel(reason)
    withdraw(kinds.OVER, match_id)
    return match


def _running_seats(user_id: int) -> SeatQuerySet:
    """A person's seats in running matches, in the order in which matches are locked."""
    return Seat.objects.of_user(user_id, ended="").order_by("match")


def _resign(locked: LockedMatch, seat: Seat, cause: Move.Cause) -> None:
    if locked.decision.seats and seat.number not in locked.position.resigned:
        locked.play(seat, RESIGN, cause)


def _seat(locked: LockedMatch, number: int) -> Seat:
    _check_running(locked.match)
    if number not in range(len(locked.seats)):
        raise Refused(_("This match has no such seat."))
    return locked.seats[number]


def _check_running(match: Match) -> None:
    if match.ended:
        raise Refused(_("This match is over."))


def _notify(incident: Incident, seats: Sequence[Seat], about: Seat | None = None) -> None:
    notify_incident(incident, seats, about)
    nudges.nudge(*(nudges.personal_topic(seat.user_id) for seat in seats if seat.user_id))
