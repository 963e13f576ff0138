"""What is done to a match from outside it: by staff, or because a player has left the site.

Each tells the players and their open pages, or raises `Refused` and changes nothing.
"""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.common import nudges
from cardgames.common.refusals import Refused
from cardgames.matches import notices, positions, scheduling, updates, waiting
from cardgames.matches.absences import shift_deadline
from cardgames.matches.damage import Damaged
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.notices import Intervention
from cardgames.matches.sitting import Sitting, locked
from cardgames.matches.standing_orders import follow_orders
from cardgames.notifications.notices import draft, queue, withdraw
from games.engine.bots import NORMAL
from games.engine.contract import RESIGN
from games.engine.encoding import encode


def extend_deadline(match_id: str, seat_number: int, by: timedelta) -> None:
    """A deadline that has already passed is extended from now."""
    with locked(match_id) as sitting:
        seat = _seat(sitting, seat_number)
        if seat.deadline is None:
            raise Refused(_("That seat has no deadline at the moment."))
        shift_deadline(seat, by + max(timedelta(), sitting.now - seat.deadline))
        _tell(sitting.seats, Intervention.EXTENDED)


def hand_to_bot(match_id: str, seat_number: int) -> None:
    """The person can take their seat back."""
    with locked(match_id) as sitting:
        seat = _seat(sitting, seat_number)
        if seat.bot:
            raise Refused(_("A bot is already playing that seat."))
        sitting.hand_over(seat, NORMAL)
        _tell(sitting.seats, Intervention.HANDED_OVER)


@transaction.atomic
def cancel(match_id: str, reason: str) -> None:
    """Ends a match with no winner, however damaged it is."""
    match = Match.objects.select_for_update().get(pk=match_id)
    _check_running(match)
    try:
        with locked(match_id) as sitting:
            sitting.cancel(reason)
    except Damaged:
        _cancel_unread(match, reason)
    withdraw(notices.OVER, match_id)
    _tell(match.seats.all(), Intervention.CANCELLED)


@transaction.atomic
def rebuild(match_id: str) -> None:
    """Works out from the moves all that follows from them. No move's seat or action changes."""
    match = Match.objects.select_for_update().get(pk=match_id)
    last_stored = match.moves.aggregate(last=Max("number", default=0))["last"]
    match.last_move = max(match.last_move, last_stored)
    for number, events in positions.wrong_events(match).items():
        match.moves.filter(number=number).update(events=encode(events))
    sitting = Sitting(match, list(match.seats.all()), positions.replayed_position(match))
    sitting.restart_clocks()
    for seat in sitting.seats:
        if seat.user and seat.user.is_deleted:
            _resign(sitting, seat)
    follow_orders(sitting)
    sitting.save()
    _tell(sitting.seats, Intervention.REBUILT)


def resign_everywhere(user_id: int) -> None:
    """For someone who is leaving the site. A damaged match resigns them when it is rebuilt."""
    running = Seat.objects.filter(user=user_id, match__ended="").order_by("match")
    for match_id, number in list(running.values_list("match", "number")):
        try:
            with locked(match_id) as sitting:
                _resign(sitting, sitting.seats[number])
                follow_orders(sitting)
        except Damaged:
            running.filter(match=match_id).update(bot=NORMAL, remind_at=None)
        _tell(Seat.objects.filter(match=match_id).exclude(user=user_id), Intervention.LEFT)


def _resign(sitting: Sitting, seat: Seat) -> None:
    if sitting.decision.seats and seat.number not in sitting.position.resigned:
        sitting.play(seat, RESIGN, Move.Cause.PERSON)


def _cancel_unread(match: Match, reason: str) -> None:
    """Does what `Sitting.cancel` does, for a match that has no position to sit at."""
    match.ended, match.cancel_reason = Match.Ended.CANCELLED, reason
    match.moved_at = timezone.now()
    match.save(update_fields=["ended", "cancel_reason", "moved_at"])
    for seat in (seats := match.seats.all()):
        scheduling.release(seat)
        seat.save()
    waiting.announce_turns(seats)
    updates.announce_change(match.pk)


def _seat(sitting: Sitting, number: int) -> Seat:
    _check_running(sitting.match)
    if number not in range(len(sitting.seats)):
        raise Refused(_("This match has no such seat."))
    return sitting.seats[number]


def _check_running(match: Match) -> None:
    if match.ended:
        raise Refused(_("This match is over."))


def _tell(seats: Iterable[Seat], what: Intervention) -> None:
    people = {seat.user_id: seat.match_id for seat in seats if seat.user_id}
    queue([draft(notices.INTERVENTION, pk, f"{match}.{what}") for pk, match in people.items()])
    nudges.nudge(*map(nudges.home_topic, people))
