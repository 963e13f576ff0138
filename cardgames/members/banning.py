"""What a ban does in every app, so that nobody is left waiting for the banned person.

A damaged match is passed over, or it would keep its players from being banned or let back in.
"""

from contextlib import suppress

from cardgames.accounts.models import User
from cardgames.common.sockets import close_sockets
from cardgames.lobby import parting, tables
from cardgames.lobby.changes import changing
from cardgames.lobby.models import Table
from cardgames.lobby.notices import DECLINED
from cardgames.matches.damage import Damaged
from cardgames.matches.models import Move, Seat
from cardgames.matches.rating import lock_ahead
from cardgames.matches.sitting import locked
from cardgames.matches.standing_orders import follow_orders
from games.engine.bots import NORMAL
from games.engine.contract import RESIGN


def shut_out(user: User, *, for_good: bool) -> list[str]:
    """Returns the matches in which a bot now minds their seat.

    Call it in a transaction that has locked the person's tables, and then the person.
    """
    _leave_tables(user)
    close_sockets(user.pk)
    running = Seat.objects.filter(user=user, match__ended="").order_by("match")
    seats = list(running.values_list("match", "number"))
    if for_good:
        lock_ahead(user.pk)
        for match_id, number in seats:
            _resign(match_id, number)
        return []
    return [match_id for match_id, number in seats if _hand_to_bot(match_id, number)]


def give_seats_back(user: User, match_ids: list[str]) -> None:
    """Resigning is for good, and so is the end of a match."""
    lock_ahead(user.pk)
    minded = Seat.objects.filter(user=user, match__in=match_ids).exclude(bot="").order_by("match")
    for match_id, number in list(minded.values_list("match", "number")):
        with suppress(Damaged), locked(match_id) as sitting:
            if not sitting.match.ended and number not in sitting.position.resigned:
                sitting.hand_over(sitting.seats[number], "")
                follow_orders(sitting)


def _leave_tables(user: User) -> None:
    theirs = Table.objects.gathering().including([user.pk]).order_by("pk")
    for table_id in list(theirs.values_list("pk", flat=True)):
        with changing(table_id) as table:
            if table.host_id == user.pk:
                tables.close(table)
            else:
                parting.unseat(table, user, tell_host=DECLINED)


def _hand_to_bot(match_id: str, number: int) -> bool:
    """A match against bots alone has no clock and keeps nobody waiting, so it is left as it is."""
    with suppress(Damaged), locked(match_id) as sitting:
        seat = sitting.seats[number]
        has_company = sum(each.user_id is not None for each in sitting.seats) > 1
        if has_company and not (sitting.match.ended or seat.bot):
            sitting.hand_over(seat, NORMAL)
            return True
    return False


def _resign(match_id: str, number: int) -> None:
    with suppress(Damaged), locked(match_id) as sitting:
        if not sitting.match.ended and number not in sitting.position.resigned:
            sitting.play(sitting.seats[number], RESIGN, Move.Cause.BAN)
            follow_orders(sitting)
