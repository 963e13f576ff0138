"""Reviews for tests: real ones on a small budget, and made-up ones that take no search."""

import pytest

from cardgames.realtime import background
from cardgames.reviews.models import Review, record_to_review
from cardgames.reviews.plan import plan_review
from games.engine.review import judge
from games.engine.review.choices import choices_in
from games.engine.review.judge import Judgement


@pytest.fixture
def small_searches(monkeypatch):
    monkeypatch.setattr(judge, "EXPERT_SHARE", 0.0005)


def finish_reviews():
    while Review.objects.filter(due_at__isnull=False).exists():
        background.run()


def made_up_review(match, seats=None):
    """Calls every choice a mistake, and the earliest the costliest. It stops after `seats`."""
    review = plan_review(match, match.seats.first())
    choices = {each.move: each for each in choices_in(match.game, record_to_review(match))}
    for seat, moves in review.plan:
        if seats is not None and seat not in seats:
            break
        review.add_result([_as_mistake(choices[move]) for move in moves])
        review.steps_done += 1
    if review.is_done:
        review.due_at = None
    review.save()
    return review


def _as_mistake(choice):
    better = next(each.key for each in choice.sight.actions[::-1] if each.key != choice.played)
    loss = 0.1 + 0.1 / choice.move
    return Judgement(choice.move, choice.seat, choice.played, better, 0.4, loss, "blunder")
