"""Reads reviews for other apps' pages."""

from collections.abc import Iterable

from django.db.models import F

from cardgames.reviews.models import Review
from games.engine.review.summary import SeatReview


def accuracies(match_ids: Iterable[str]) -> dict[tuple[str, int], float]:
    """Accuracies from 0 to 100, by match and seat, for the finished reviews of these matches.

    A seat with no judged move has none.
    """
    finished = Review.objects.filter(match__in=match_ids, steps_done=F("steps"))
    return {
        (match_id, int(seat)): accuracy
        for match_id, by_seat in finished.values_list("match", "accuracies")
        for seat, accuracy in by_seat.items()
    }


def finished_seats(match_id: str, seats: Iterable[int]) -> list[SeatReview]:
    """The reviews of those of these seats whose moves have all been judged."""
    review = Review.objects.filter(match=match_id).first()
    return [review.of_seat(seat) for seat in seats if review and review.has_finished(seat)]
