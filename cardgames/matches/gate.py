"""Validates and plays a move by a person, a bot or a timeout."""

from datetime import datetime

from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches.locked_match import LockedMatch, lock_match
from cardgames.matches.models import Move, Seat
from cardgames.matches.standing_orders import follow_orders
from cardgames.matches.timing.clocks import MISSED_TURNS_THAT_RESIGN
from games.engine import referee
from games.engine.contract import RESIGN
from games.engine.presenter.interface import Reader
from games.engine.referee import IllegalMove, RanOutOfTime


def submit(
    match_id: str,
    seat_number: int,
    decision: int,
    key: str,
    cause: Move.Cause,
    *,
    follow_up: str = "",
) -> None:
    """Stores a move and broadcasts it after the commit, or raises `Refused` and changes nothing.

    A move names the decision that it answers. Of two requests for one seat's decision, the first
    holds the match's lock and plays; the second then finds a newer decision, and is refused as
    repeated or stale. Two seats that answer one reaction window share its decision, so they do not
    refuse each other.

    `follow_up` is the key of a second move, which is stored with the first or not at all.
    """
    with lock_match(match_id) as locked:
        seat = locked.seats[seat_number]
        _check_mover(locked, seat, cause)
        # Resigning answers no decision, so a table that has moved on must not prevent it.
        if key != RESIGN and decision != locked.decision.number:
            raise Refused(_why_stale(locked, seat, decision, key))
        if follow_up and follow_up != _offered_follow_up(locked, seat, key):
            raise Refused(_("That move is not allowed now."))
        try:
            _play(locked, seat, key, cause)
            if follow_up:
                _play(locked, seat, follow_up, cause)
        except IllegalMove as error:
            raise Refused(str(error)) from None
        follow_orders(locked)


def _check_mover(locked: LockedMatch, seat: Seat, cause: Move.Cause) -> None:
    if locked.match.ended:
        raise Refused(_("This match is over."))
    if cause == Move.Cause.PERSON and seat.is_played_by_bot:
        raise Refused(_("A bot is playing your seat now."))
    if cause == Move.Cause.BOT and seat.is_played_by_person:
        raise Refused(_("A person is playing that seat."))
    if cause == Move.Cause.TIMEOUT and not _is_out_of_time(seat, locked.now):
        raise Refused(_("That seat still has time."))


def _is_out_of_time(seat: Seat, now: datetime) -> bool:
    return seat.due_at is not None and seat.due_at <= now and not seat.needs_witness


def _offered_follow_up(locked: LockedMatch, seat: Seat, key: str) -> str | None:
    """Only this may follow. If any move could be tried, its refusal would tell of a drawn card."""
    sight = referee.sight(locked.game, locked.position, seat.number)
    action = next((action for action in sight.actions if action.key == key), None)
    if action is None:
        return None
    reader = Reader(seat.number, names=("",) * len(locked.seats))
    offered = locked.game.presenter.offer(sight.view, action, reader).follow_up
    return offered.key if offered else None


def _play(locked: LockedMatch, seat: Seat, key: str, cause: Move.Cause) -> None:
    """Plays the move, and counts missed turns. Too many in a row turn it into a resignation."""
    if cause == Move.Cause.PERSON:
        seat.missed_turns, seat.is_overdue = 0, False
    # Timing out in a reaction is no missed turn, and a stand-in's later moves are the same turn.
    if cause != Move.Cause.TIMEOUT or seat.is_overdue or locked.decision.kind == "reaction":
        locked.play(seat, key, cause)
        return
    seat.is_overdue = True
    seat.missed_turns += locked.decision.kind == "turn"
    if seat.missed_turns >= MISSED_TURNS_THAT_RESIGN:
        key = RESIGN
    locked.play(seat, key, cause, RanOutOfTime(seat.number))


def _why_stale(locked: LockedMatch, seat: Seat, decision: int, key: str) -> str:
    if locked.match.moves.filter(seat=seat.number, decision=decision, action=key).exists():
        return _("That move has been played once already.")
    return _("The table changed before that move arrived, so it was not played.")
