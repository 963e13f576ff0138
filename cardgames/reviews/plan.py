"""Picks the moves that a review judges, and splits them into steps."""

from django.db.models import Q
from django.utils.translation import gettext as _

from cardgames.matches.models import Damaged, Match, Move, Seat
from cardgames.reviews.models import Review, record_to_review
from games.engine.records import BadRecord
from games.engine.review.choices import choices_in
from games.engine.review.judge import effort_for

MAX_CHOICES = 1200
"""Each seat has an equal share of these. Past its share, only its last choices are judged."""
CHOICES_PER_STEP = 5
"""At full effort, these take about a second."""


def plan_review(match: Match, asker: Seat) -> Review:
    """An unsaved review, which takes the asker's seat first, then other people's, then bots'."""
    seats = sorted(match.seats.all(), key=lambda seat: (seat != asker, seat.user_id is None))
    chosen, share = _choices_by_seat(match, seats), MAX_CHOICES // len(seats)
    kept = {seat: moves[-share:] for seat, moves in chosen.items()}
    effort = effort_for(match.last_move)
    size = round(CHOICES_PER_STEP / effort)
    plan = [
        [seat, moves[first : first + size]]
        for seat, moves in kept.items()
        for first in range(0, len(moves), size)
    ]
    return Review(
        match=match,
        asking_seat=asker.number,
        plan=plan,
        steps=len(plan),
        effort=effort,
        is_shortened=kept != chosen,
        accuracies={str(seat): None for seat, moves in kept.items() if moves},
    )


def _choices_by_seat(match: Match, seats: list[Seat]) -> dict[int, list[int]]:
    """The numbers of the moves that each seat's own player chose: no timeout, order or stand-in."""
    record = record_to_review(match)
    bots = [seat.number for seat in seats if seat.user_id is None]
    own = match.moves.filter(Q(cause=Move.Cause.PERSON) | Q(cause=Move.Cause.BOT, seat__in=bots))
    chosen: dict[int, list[int]] = {seat.number: [] for seat in seats}
    try:
        for choice in choices_in(match.game, record, set(own.values_list("number", flat=True))):
            chosen[choice.seat].append(choice.move)
    except (BadRecord, LookupError, ValueError):
        raise Damaged(_("The moves of this match are damaged, so it has no review.")) from None
    return chosen
