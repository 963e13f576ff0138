"""Reads reviews for other apps' pages."""

from collections.abc import Iterable

from cardgames.reviews.models import Review
from games.engine.review.summary import SeatReview


def accuracies(match_ids: Iterable[str]) -> dict[tuple[str, int], float | None]:
    """Accuracies from 0 to 100, by match and seat. One that is still being worked out is `None`.

    A seat with no move to judge is left out, as is one whose review failed before it was finished.
    """
    reviews = Review.objects.filter(match__in=match_ids)
    return {
        (match_id, int(seat)): accuracy
        for match_id, by_seat, due_at in reviews.values_list("match", "accuracies", "due_at")
        for seat, accuracy in by_seat.items()
        if accuracy is not None or due_at
    }


def finished_seats(match_id: str, seats: Iterable[int]) -> list[SeatReview]:
    """The reviews of those of these seats whose moves have all been judged."""
    review = Review.objects.filter(match=match_id).first()
    return [review.of_seat(seat) for seat in seats if review and review.has_finished(seat)]
