"""Says how a move that was tried compares with the one that was played, and with the best."""

from concurrent.futures import BrokenExecutor
from functools import partial
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.common.limits.throttle import Throttle
from cardgames.common.refusals import Refused
from cardgames.play.reviews.mistakes import Mistake
from cardgames.realtime import pools
from cardgames.realtime.pools import Pool
from cardgames.reviews.worker import Comparison, compare_move

TIMEOUT_SECONDS = 10
RATE_PER_PERSON = (10, 1 / 5)
"""A burst, and then so many a second."""

_throttle = Throttle(*RATE_PER_PERSON)


class Feedback(NamedTuple):
    headline: str
    detail: str
    is_best: bool = False


def feedback_on(mistake: Mistake, tried: str, user_id: int | None) -> Feedback:
    """Searches only for a move that the review has not priced. Raises `Refused` if it cannot."""
    if tried == mistake.judgement.better:
        detail = f"{mistake.merit} {_beside_played(mistake.cost)}"
        return Feedback(_("That is the best move found."), detail, is_best=True)
    if tried == mistake.judgement.played:
        headline = _("That is the move that was played in the match.")
        return Feedback(headline, f"{mistake.drawback} {_behind_best(mistake.cost)}")
    behind, ahead = (round(100 * gap) for gap in _search(mistake, tried, user_id))
    if behind:
        headline = _("Better, but not the best.") if ahead > 0 else _("There is a better move.")
        return Feedback(headline, f"{_beside_played(ahead)} {_behind_best(behind)}")
    if ahead < 0:
        return Feedback(_("There is a better move."), _beside_played(ahead))
    if ahead > 0:
        headline = _("A good move: the search cannot tell it from the best.")
        return Feedback(headline, _beside_played(ahead), is_best=True)
    detail = _("The search cannot tell it from the best move.")
    return Feedback(_("It is too close to call."), f"{detail} {_beside_played(ahead)}")


def _search(mistake: Mistake, tried: str, user_id: int | None) -> Comparison:
    """The route's request queue bounds how many of these can wait for the pool."""
    if settings.RATE_LIMITS and not _throttle.allows(user_id):
        raise Refused(_("You have had many moves compared. Wait a few seconds, and ask again."))
    game, best = mistake.game, mistake.judgement.better
    work = partial(compare_move, game.slug, game.version, mistake.choice, tried, best)
    result = pools.submit(Pool.RETRY, work)
    try:
        return result.result(TIMEOUT_SECONDS)
    except (TimeoutError, BrokenExecutor):
        result.cancel()
        raise Refused(_("The bots are too busy to compare that move just now.")) from None


def _beside_played(points: int) -> str:
    if points > 0:
        return ngettext(
            "Your move wins about %(points)d more time in 100 than the one in the match.",
            "Your move wins about %(points)d more times in 100 than the one in the match.",
            points,
        ) % {"points": points}
    if points < 0:
        return ngettext(
            "Your move loses about %(points)d more time in 100 than the one in the match.",
            "Your move loses about %(points)d more times in 100 than the one in the match.",
            -points,
        ) % {"points": -points}
    return _("Your move is not clearly better or worse than the one in the match.")


def _behind_best(points: int) -> str:
    return ngettext(
        "The best move wins about %(points)d more time in 100.",
        "The best move wins about %(points)d more times in 100.",
        points,
    ) % {"points": points}
