"""The stored review of a match."""

from collections.abc import Callable, Container
from functools import partial

import msgspec
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.matches.history.records import moves_of, secret_record_of
from cardgames.matches.history.replay import check_ended
from cardgames.matches.models import Damaged, Match
from cardgames.realtime.background import BackgroundTask
from cardgames.realtime.sockets import nudge_sockets
from cardgames.reviews.worker import judge_moves
from games.engine.records import Record
from games.engine.review.judge import Judgement
from games.engine.review.summary import SeatReview, by_seat


class Review(BackgroundTask):
    """The judgements of a finished match's moves. Each seat's are as secret as its hand."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="review")
    asking_seat = models.PositiveSmallIntegerField()
    """The seat whose person has it in their queue."""
    plan = models.JSONField()
    """For each step, a seat and the numbers of some of its moves."""
    effort = models.FloatField()
    is_shortened = models.BooleanField(default=False)
    """Whether the match was too long for its earlier moves to be judged."""
    judgements = models.JSONField(default=list)
    accuracies = models.JSONField(default=dict)
    """By seat, for those with a move to judge, and null until all of that seat's are judged.

    Lists read it in place of the judgements.
    """

    class Meta:
        verbose_name = gettext_lazy("review")
        verbose_name_plural = gettext_lazy("reviews")

    def __str__(self) -> str:
        return f"Review of {self.match_id}"

    def next_step(self) -> Callable[[], list[Judgement]]:
        _seat, moves = self.plan[self.steps_done]
        return partial(judge_moves, record_to_review(self.match), moves, self.effort)

    def add_result(self, result: list[Judgement]) -> None:
        seat, _moves = self.plan[self.steps_done]
        self.judgements += msgspec.to_builtins(result)
        done, steps = self.progress_of([seat])
        if done + 1 == steps:
            self.accuracies[str(seat)] = self.of_seat(seat).accuracy
            self._nudge_player(seat)

    def of_seat(self, seat: int) -> SeatReview:
        """The seat's judgements so far."""
        own = [each for each in self.judgements if each["seat"] == seat]
        return by_seat(msgspec.convert(own, list[Judgement]), seat + 1)[seat]

    def progress_of(self, seats: Container[int]) -> tuple[int, int]:
        """How many of these seats' steps are done, and how many there are."""
        steps = [number for number, (seat, _moves) in enumerate(self.plan) if seat in seats]
        return sum(number < self.steps_done for number in steps), len(steps)

    def has_finished(self, seat: int) -> bool:
        done, steps = self.progress_of([seat])
        return done == steps

    def _nudge_player(self, seat: int) -> None:
        """Nudges all the pages of the seat's person, since a match's does not hear their topic."""
        if user_id := self.match.seats.get(number=seat).user_id:
            nudge_sockets(user_id)


def record_to_review(match: Match) -> Record:
    """The match's record, even if it is sealed. Refuses a running or a damaged match."""
    check_ended(match)
    if not (record := secret_record_of(match, moves_of(match))):
        raise Damaged(_("What is stored of this match cannot be read, so it has no review."))
    return record
