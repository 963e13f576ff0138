"""Records the result of a try whose match has ended, and starts its review."""

import logging
from contextlib import suppress
from typing import NamedTuple

from django.db.models import QuerySet

from cardgames.accounts.friendships import friends_of
from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.common.refusals import Refused
from cardgames.daily.models import PLAYERS_SEAT, Try
from cardgames.matches.history.positions import detect_damage, position_of
from cardgames.matches.models import Damaged, Match
from cardgames.realtime import nudges
from cardgames.reviews import queue

logger = logging.getLogger(__name__)


class Scores(NamedTuple):
    own: int
    bot: int


def unrecorded() -> QuerySet[Try]:
    ended = Try.objects.filter(ended_at=None).exclude(match__ended="")
    return ended.select_related("user", "match")


def record_own(user: User) -> None:
    """Lets a page show a result at once, without waiting for the background job."""
    for attempt in unrecorded().filter(user=user):
        with optional_write():
            record(attempt)


def record(attempt: Try) -> None:
    """It is idempotent: a page and the job may both come here, and they store the same."""
    result = _result_of(attempt.match)
    if result:
        # If the site's queue is full, the player can ask for the review later.
        with suppress(Refused):
            queue.ask(attempt.match, attempt.user, is_automatic=True)
    unchanged = Try.objects.filter(pk=attempt.pk, ended_at=None)
    if unchanged.update(ended_at=attempt.match.moved_at, **result):
        friends = friends_of(attempt.user_id).values_list("pk", flat=True)
        nudges.nudge_people([attempt.user_id, *friends])


def scores_of(match: Match) -> Scores | None:
    """The final scores, or `None` unless the match was played to its end.

    Otherwise resigning at once, with level scores, would beat a narrow loss.
    """
    if match.ended != Match.Ended.PLAYED:
        return None
    try:
        with detect_damage(match.pk):
            view = match.game.rules.view(position_of(match).state, None)
            scores = list(match.game.presenter.scores(view))
    except Damaged as damage:
        logger.error("The try in match %s has no result. %s", match.pk, damage)
        return None
    own = scores.pop(PLAYERS_SEAT)
    return Scores(own, max(scores))


def _result_of(match: Match) -> dict[str, int | None]:
    if not (scores := scores_of(match)):
        return {}
    return {"place": match.seats.get(number=PLAYERS_SEAT).place, "margin": scores.own - scores.bot}
