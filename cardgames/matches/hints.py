"""The move that the hard bot would make in a person's seat. Asking is public; the answer is not."""

from concurrent.futures import BrokenExecutor

from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches import thinking, updates
from cardgames.matches.models import Match, Seat
from cardgames.matches.sitting import locked

PATIENCE_SECONDS = 20


def ask(match_id: str, seat_number: int) -> None:
    """Stores a hint on the seat. Asking again for the same decision changes nothing."""
    match = Match.objects.get(pk=match_id)
    seats = list(match.seats.all())
    if match.is_rated:
        raise Refused(_("There are no hints in a rated match."))
    update = updates.read(match, seats, seats[seat_number])
    decision = update.sight.decision.number
    if seats[seat_number].bot or not update.sight.actions:
        raise Refused(_("You can ask for a hint when it is your move."))
    if seats[seat_number].hint_decision == decision:
        return
    # The bot thinks before the match is locked, so that no move waits for it.
    try:
        advice = thinking.advise(match.game, update.sight, update.events).result(PATIENCE_SECONDS)
    except (TimeoutError, BrokenExecutor):
        raise Refused(_("The bots are too busy to give a hint just now. Try again.")) from None
    _store(match_id, seat_number, decision, advice.key, advice.chance_of_winning)


def _store(match_id: str, seat_number: int, decision: int, key: str, chance: float) -> None:
    with locked(match_id) as sitting:
        seat: Seat = sitting.seats[seat_number]
        if not seat.to_move or sitting.decision.number != decision:
            raise Refused(_("The table changed before the hint was ready."))
        if seat.hint_decision != decision:
            seat.hint_decision, seat.hint_action, seat.hint_chance = decision, key, chance
            seat.hints_used += 1
            seat.is_hint_untold = True
