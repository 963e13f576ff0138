"""Standing orders: a person's preset answer to reactions, which keeps a slow match moving."""

from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches.locked_match import LockedMatch, lock_match
from cardgames.matches.models import Move, Seat
from cardgames.matches.timing.clocks import Clock
from games.engine import referee
from games.engine.contract import Action
from games.engine.game import AnyGame


def default_order(game: AnyGame, clock: str) -> str:
    """The key of the default order: the game's first for a live match, and else its second."""
    orders = game.standing_orders
    return orders[0 if clock == Clock.LIVE else 1].key if orders else ""


def change_order(match_id: str, seat_number: int, order: str) -> None:
    """Sets a seat's standing order, and applies it at once to any open reaction window."""
    with lock_match(match_id) as locked:
        if order not in {known.key for known in locked.game.standing_orders}:
            raise Refused(_("That is not one of this game’s standing orders."))
        locked.seats[seat_number].standing_order = order
        follow_orders(locked)


def follow_orders(locked: LockedMatch) -> None:
    """Plays each reaction that an order answers, as a move, in the order that seats are asked."""
    while (pending := locked.decision).kind == "reaction":
        for seat in (locked.seats[number] for number in pending.seats):
            if answer := _answer(locked, seat):
                locked.play(seat, answer.key, Move.Cause.ORDER)
                break
        else:
            return


def _answer(locked: LockedMatch, seat: Seat) -> Action | None:
    if seat.is_played_by_bot:
        return None
    sight = referee.sight(locked.game, locked.position, seat.number)
    actions: tuple[Action, ...] = sight.actions
    # A forced answer is automatic only among bots: its speed would show a person that it is forced.
    if len(actions) == 1 and all(
        other.is_played_by_bot for other in locked.seats if other is not seat
    ):
        return actions[0]
    answer: Action | None = locked.game.rules.standing_answer(
        sight.view, actions, seat.standing_order
    )
    return answer
