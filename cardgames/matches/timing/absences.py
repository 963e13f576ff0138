"""Deals with absent players: vacations, a bot in their seat, their return, or cancelling."""

from contextlib import suppress
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from cardgames.common.refusals import Refused
from cardgames.matches.locked_match import LockedMatch, lock_match
from cardgames.matches.models import Damaged, Seat
from cardgames.matches.notices.notify_players import notify_stand_in
from cardgames.matches.standing_orders import follow_orders
from cardgames.matches.timing.clocks import LIVE_CLOCKS, Clock
from cardgames.matches.timing.silence import LONG_SILENCE, is_long_silent
from games.engine.bots import NORMAL

ENDED_BY_PLAYERS = gettext_noop("Nobody had moved for a week, so a player ended it.")


def replace_silent_players(match_id: str, asker: int) -> None:
    """Gives bots the seats that have kept a match with no clock waiting for `LONG_SILENCE`."""
    with lock_match(match_id) as locked:
        _check_silence(locked, asker)
        for seat in [seat for seat in locked.seats if seat.to_move and seat.is_played_by_person]:
            locked.hand_over(seat, NORMAL)
            notify_stand_in(locked.seats, seat)


def cancel_silent_match(match_id: str, asker: int) -> None:
    """Cancels a match with no clock, for a player who has waited for `LONG_SILENCE`."""
    with lock_match(match_id) as locked:
        _check_silence(locked, asker)
        locked.cancel(ENDED_BY_PLAYERS)


def take_seat_back(match_id: str, seat_number: int) -> None:
    """Returns a seat from a bot to its person. Refuses if the bot has it for good."""
    with lock_match(match_id) as locked:
        match = locked.match
        if match.ended or match.is_left_to_bots or locked.seats[seat_number].has_resigned:
            raise Refused(_("That seat can no longer be taken back."))
        if locked.seats[seat_number].is_played_by_bot:
            locked.hand_over(locked.seats[seat_number], "")
            follow_orders(locked)


def shift_slow_clocks(user_id: int, by: timedelta) -> None:
    """Shifts a person's deadlines in all but live matches, as a vacation begins or is cut short."""
    # Seats that are not to move are locked too, in case their turn is just beginning.
    running = Seat.objects.of_user(user_id, ended="").played_by_people()
    slow = running.exclude(match__clock__in=LIVE_CLOCKS)
    for match_id, number in slow.order_by("match").values_list("match", "number"):
        # A damaged match gets new deadlines when it is rebuilt.
        with suppress(Damaged), lock_match(match_id) as locked:
            seat = locked.seats[number]
            if locked.match.clock != Clock.NONE:
                shift_deadline(seat, by)
            elif seat.patience_ends_at:
                seat.patience_ends_at += by


def shift_deadline(seat: Seat, by: timedelta) -> None:
    """Shifts a seat's deadline and its reminder. The seat's match must be locked."""
    if seat.deadline:
        seat.due_at = seat.deadline + by
        seat.remind_at = seat.remind_at and seat.remind_at + by


def _check_silence(locked: LockedMatch, asker: int) -> None:
    seat = locked.seats[asker]
    if seat.is_played_by_bot or seat.to_move or not is_long_silent(locked.seats, locked.now):
        message = ngettext(
            "You can do that once you have waited %(days)d day in a match with no clock.",
            "You can do that once you have waited %(days)d days in a match with no clock.",
            LONG_SILENCE.days,
        )
        raise Refused(message % {"days": LONG_SILENCE.days})
