"""Says whether it was the cards or the moves that decided a match, for one of its players."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.records import Record
from games.engine.review.summary import Causes, SeatReview, causes, final_chance

MOSTLY = 2 / 3
# A winner whose moves gave away less of the chance of winning than this played cleanly.
CLEAN_LOSS = 0.15


class Share(NamedTuple):
    """One cause's part of all that moved the chance of winning, up or down."""

    kind: str
    start: int
    """The sum of the percents before it, which is where its piece of the bar begins."""
    percent: int
    text: str


class Verdict(NamedTuple):
    sentence: str
    shares: Sequence[Share] = ()


def verdict_for(
    record: Record, own: SeatReview, others: Sequence[SeatReview], *, has_resigned: bool
) -> Verdict:
    """With no `others`, their mistakes count as luck, and nothing is said of how they played."""
    if not own.judgements:
        return Verdict(_("You made no real choice in this match, so there is nothing to judge."))
    if not record.places:
        return Verdict(_("The match ended with no winner, so there is no result to explain."))
    parts, is_win = causes(record, own, others), record.places[own.seat] == 1
    is_ahead = final_chance(record, own) >= parts.even_chance
    if has_resigned and (is_ahead or record.ended == "played"):
        return Verdict(_("You left the match before the cards or your moves had decided it."))
    if is_win != is_ahead:
        return Verdict(_("The match ended before the cards or the moves had decided it."))
    sentence = _of_a_win(parts, bool(others)) if is_win else _of_a_loss(parts)
    return Verdict(sentence, _shares(parts, bool(others)))


def _of_a_loss(parts: Causes) -> str:
    play = parts.own_moves + parts.others_moves
    if play >= 0:
        return _("It was the cards: you played well enough to win.")
    by_luck = parts.luck / (parts.luck + play)
    if by_luck >= MOSTLY:
        return _("It was mostly the cards, and only a little your moves.")
    if by_luck > 1 - MOSTLY:
        return _("It was partly the cards, and partly your moves.")
    return _("It was your moves more than the cards, and moves can be learned.")


def _of_a_win(parts: Causes, knows_others: bool) -> str:
    play = parts.own_moves + parts.others_moves
    if knows_others and play > 0:
        if parts.luck / (parts.luck + play) >= MOSTLY:
            return _("You played better than the rest of the table, and the cards helped a lot.")
        return _("You earned this win: it was your play more than the cards.")
    if -parts.own_moves < CLEAN_LOSS:
        return _("Luck was with you, and you gave almost nothing away.")
    return _("Luck was with you, and made up for the chances that you gave away.")


def _shares(parts: Causes, knows_others: bool) -> list[Share]:
    """The causes can pull both ways and add up to over 100 points, so each is given as a share."""
    sizes = [abs(parts.luck), -parts.own_moves, parts.others_moves]
    if not (total := sum(sizes)):
        return []
    ends = [round(100 * sum(sizes[:count]) / total) for count in range(len(sizes) + 1)]
    texts = {
        "luck": _("Good luck") if parts.luck > 0 else _("Bad luck"),
        "own": _("Your errors"),
    }
    if knows_others:
        texts["others"] = _("Others’ errors")
    return [
        Share(kind, ends[index], ends[index + 1] - ends[index], text)
        for index, (kind, text) in enumerate(texts.items())
    ]
