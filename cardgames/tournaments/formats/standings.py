"""Who stands where. It can be asked at any moment: a table counts once it is decided."""

from collections import defaultdict
from fractions import Fraction
from itertools import groupby

from cardgames.tournaments.formats import knockout
from cardgames.tournaments.formats.results import Field, Format
from cardgames.tournaments.formats.rows import Criterion, Progress, Result, StandingsRow, TieBreak
from cardgames.tournaments.formats.scores import LOSSES, WINS, Score, scores
from cardgames.tournaments.formats.tie_breaks import TieBreaks, tie_break_order

Merits = dict[Criterion, Fraction | int]
"""A player's figures, in the order in which they apply. The higher is the better."""


def standings(field: Field) -> list[StandingsRow]:
    """A row for every seeded player, withdrawn or not. Those who share a rank go by seed."""
    all_scores = scores(field)
    progress = knockout.progress(field) if field.format == Format.KNOCKOUT else {}
    merits: dict[int, Merits] = {
        player: _knockout_merits(progress[player], field.table_size)
        if progress
        else {Criterion.POINTS: score.points}
        for player, score in all_scores.items()
    }
    tie_breaks = _break_ties(field, all_scores, merits)
    groups, rounds_made = _groups_of_equals(merits), field.rounds_made
    rows: list[StandingsRow] = []
    for group, below in zip(groups, [*groups[1:], []], strict=False):
        rank = len(rows) + 1
        for player in group:
            score = all_scores[player]
            is_parted = below and player == group[-1]
            by_round = {each.round: each for each in score.results}
            row = StandingsRow(
                player=player,
                rank=rank,
                is_rank_shared=len(group) > 1,
                points=score.points,
                wins=score.count(*WINS),
                shared_wins=score.count(Result.SHARED_WIN),
                losses=score.count(*LOSSES),
                rounds=tuple(by_round.get(number) for number in range(1, rounds_made + 1)),
                tie_breaks=tuple(tie_breaks[player]),
                progress=progress.get(player),
                ahead_by=_first_difference(merits[player], merits[below[0]]) if is_parted else None,
            )
            rows.append(row)
    return rows


def _knockout_merits(progress: Progress, table_size: int) -> Merits:
    return {
        Criterion.ROUND_REACHED: progress.round_reached,
        Criterion.STILL_IN: progress.is_still_in,
        Criterion.LAST_PLACE: -(progress.last_place or table_size + 1),
    }


def _break_ties(
    field: Field, all_scores: dict[int, Score], merits: dict[int, Merits]
) -> dict[int, list[TieBreak]]:
    """Works out each tie-break in turn, and adds its value to the merits."""
    calculator = TieBreaks(field, all_scores)
    tie_breaks = defaultdict(list)
    for criterion in tie_break_order(field.format, field.table_size):
        for tied in map(frozenset, _groups_of_equals(merits)):
            for player in tied:
                tie_break = calculator.of(player, criterion, tied)
                tie_breaks[player].append(tie_break)
                merits[player][criterion] = tie_break.value
    return tie_breaks


def _groups_of_equals(merits: dict[int, Merits]) -> list[list[int]]:
    """The players from best to worst, with those who are equal so far together."""
    figures = {player: tuple(own.values()) for player, own in merits.items()}
    ranked = sorted(figures, key=figures.__getitem__, reverse=True)
    return [list(group) for _, group in groupby(ranked, key=figures.__getitem__)]


def _first_difference(upper: Merits, lower: Merits) -> Criterion:
    return next(criterion for criterion in upper if upper[criterion] != lower[criterion])
