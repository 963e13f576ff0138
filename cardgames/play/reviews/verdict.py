"""Says whether it was the cards or the moves that decided a match, for one of its players."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine.records import Record
from games.engine.review.summary import Causes, SeatReview, causes, final_chance

MOSTLY = 2 / 3
# A player whose moves gave away less of the chance of winning than this played cleanly.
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
    record: Record,
    own: SeatReview,
    others: Sequence[SeatReview],
    *,
    has_resigned: bool,
    was_away: bool,
) -> Verdict:
    """With no `others`, or if moves were made for the seat while it `was_away`, luck is unknown."""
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
    if was_away:
        return Verdict(_("Some moves were made for you, so the review cannot say what decided it."))
    if not others:
        return Verdict(_of_own_moves(parts, is_win), _shares_with_others_hidden(parts))
    return Verdict(_of_a_win(parts) if is_win else _of_a_loss(parts), _all_shares(parts))


def _of_a_loss(parts: Causes) -> str:
    """Weighs the two causes that can lose a match: bad luck, and the seat's own errors."""
    by_luck = _share(max(0.0, -parts.luck), -parts.own_moves)
    if by_luck >= MOSTLY and _is_clean(parts):
        return _("It was the cards: you played well enough to win.")
    if by_luck >= MOSTLY:
        return _("It was mostly the cards, and only a little your moves.")
    if by_luck > 1 - MOSTLY:
        return _("It was partly the cards, and partly your moves.")
    return _("It was your moves more than the cards, and moves can be learned.")


def _of_a_win(parts: Causes) -> str:
    """Weighs the two causes that can win a match: good luck, and the others' errors."""
    by_luck = _share(max(0.0, parts.luck), parts.others_moves)
    if parts.others_moves > -parts.own_moves:
        if by_luck < 1 / 2:
            return _("You earned this win: it was your play more than the cards.")
        return _("You gave away less than the others did on average, and the cards helped too.")
    if _is_clean(parts):
        return _("You gave almost nothing away, and the cards did the rest.")
    if by_luck < MOSTLY:
        return _("Chances were given away on both sides, and the cards settled it.")
    return _("Luck was with you, and made up for the chances that you gave away.")


def _of_own_moves(parts: Causes, is_win: bool) -> str:
    """Says nothing that the others' errors, if they were known, could overturn."""
    if is_win and _is_clean(parts):
        return _("You won, and gave almost nothing away.")
    if is_win:
        return _("You won, though you gave some chances away.")
    # Their errors could only show that the luck was worse still.
    if _is_clean(parts):
        return _of_a_loss(parts)
    return _("You gave chances away, so better moves might have won it.")


def _is_clean(parts: Causes) -> bool:
    return -parts.own_moves < CLEAN_LOSS


def _share(part: float, rest: float) -> float:
    return part / (part + rest) if part else 0.0


def _all_shares(parts: Causes) -> list[Share]:
    return _as_shares(
        (
            "luck",
            abs(parts.luck),
            pgettext("cause of a result", "Good luck")
            if parts.luck > 0
            else pgettext("cause of a result", "Bad luck"),
        ),
        ("own", -parts.own_moves, _("Your errors")),
        ("others", parts.others_moves, _("Others’ errors")),
    )


def _shares_with_others_hidden(parts: Causes) -> list[Share]:
    return _as_shares(
        ("luck", abs(parts.luck), _("Luck and others’ errors")),
        ("own", -parts.own_moves, _("Your errors")),
    )


def _as_shares(*sized: tuple[str, float, str]) -> list[Share]:
    """The causes can pull both ways and add up to over 100 points, so each is given as a share."""
    sums = list(accumulate((size for _kind, size, _text in sized), initial=0.0))
    if not sums[-1]:
        return []
    bounds = pairwise(round(100 * each / sums[-1]) for each in sums)
    return [
        Share(kind, start, end - start, text)
        for (kind, _size, text), (start, end) in zip(sized, bounds, strict=True)
    ]
