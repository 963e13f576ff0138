"""Ends a match once all of its people have resigned, so that bots do not play on for nobody."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardgames.matches.models import Move
from games.engine.referee import ABANDON

if TYPE_CHECKING:
    from cardgames.matches.locked_match import LockedMatch


def end_if_no_person_is_left(locked: LockedMatch) -> None:
    """Ends the match if every person has resigned. The bots that stayed share first place.

    The end is stored as a move, so a replay reaches it, and older matches in which bots played on
    still replay too. A person whose seat a bot holds for a time has not resigned, and may come
    back. A match that was dealt to bots alone has no resignation, so it plays on.
    """
    resigned = locked.position.resigned
    if not resigned or not locked.decision.seats:
        return
    if all(seat.number in resigned for seat in locked.seats if seat.user_id):
        locked.play(locked.seats[resigned[-1]], ABANDON, Move.Cause.BOT)
