"""Standing orders: a person's preset answer to reactions, which keeps a slow match moving."""

from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches.locked_match import LockedMatch, lock_match
from cardgames.matches.models import Move, Seat
from cardgames.matches.timing.clocks import LIVE_CLOCKS
from games.engine import referee
from games.engine.contract import Action
from games.engine.game import AnyGame


def default_order(game: AnyGame, clock: str) -> str:
    """The key of the default order: the game's first for a live match, and else its second."""
    orders = game.standing_orders
    return orders[0 if clock in LIVE_CLOCKS else 1].key if orders else ""


def change_order(match_id: str, seat_number: int, order: str) -> None:
    """Sets a seat's standing order, and applies it at once to any open reaction window."""
    with lock_match(match_id) as locked:
        if order not in {known.key for known in locked.game.standing_orders}:
            raise Refused(_("That is not one of this game’s standing orders."))
        locked.keep_secret()
        locked.seats[seat_number].standing_order = order
        follow_orders(locked)


def set_passing(match_id: str, seat_number: int, *, is_passing: bool) -> None:
    """Makes a seat pass in every reaction until its next turn, or follow its order again.

    To the others it is one more standing order: it answers at the same moment, with the same move,
    and nothing in the seat's hand begins or ends it.
    """
    with lock_match(match_id) as locked:
        if not locked.game.standing_orders:
            raise Refused(_("This game has no reactions to pass in."))
        locked.keep_secret()
        # A press that arrives once the turn has come has nothing left to do.
        locked.seats[seat_number].is_passing = is_passing and not locked.is_turn_of(seat_number)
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
    if seat.is_passing:
        return actions[0]
    # A forced answer is automatic only among bots: its speed would show a person that it is forced.
    if len(actions) == 1 and all(
        other.is_played_by_bot for other in locked.seats if other is not seat
    ):
        return actions[0]
    answer: Action | None = locked.game.rules.standing_answer(
        sight.view, actions, seat.standing_order
    )
    return answer
