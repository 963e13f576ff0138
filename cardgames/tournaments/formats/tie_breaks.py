"""The tie-breaks of a Swiss and a round robin, each with the terms of its sum."""

from collections.abc import Collection, Iterator
from fractions import Fraction

from cardgames.tournaments.formats.results import WIN_POINTS, Field, Format
from cardgames.tournaments.formats.rows import Criterion, Result, RoundResult, Term, TieBreak
from cardgames.tournaments.formats.scores import LOSSES, WINS, Score

PAIRS_WIN_RATE_FLOOR = Fraction(33, 100)

# A meeting's outcome, and the share of a win that it is worth.
AHEAD, LEVEL, BEHIND = 1, 0, -1
SHARES = {AHEAD: Fraction(1), LEVEL: Fraction(1, 2), BEHIND: Fraction(0)}


def tie_break_order(format: Format, table_size: int) -> tuple[Criterion, ...]:
    """The tie-breaks that follow points. A knock-out has none, since points do not rank it."""
    places = (Criterion.PLACES,) if table_size > 2 else ()
    if format == Format.SWISS:
        return (Criterion.OPPONENTS_WIN_RATE, *places, Criterion.HEAD_TO_HEAD)
    if format == Format.ROUND_ROBIN:
        return (Criterion.SONNEBORN_BERGER, *places, Criterion.HEAD_TO_HEAD, Criterion.WINS)
    return ()


def win_rate_floor(table_size: int) -> Fraction:
    """The least that an opponent counts for. It falls with the chance of winning a table."""
    return PAIRS_WIN_RATE_FLOOR * 2 / table_size


class TieBreaks:
    """Works out any player's tie-breaks in one field."""

    def __init__(self, field: Field, scores: dict[int, Score]) -> None:
        self._field = field
        self._scores = scores
        self._places = {
            (each.round, player): each.place
            for player, score in scores.items()
            for each in score.results
        }
        self._possible_points = {
            player: WIN_POINTS * score.count(*WINS, Result.SHARED_WIN, *LOSSES)
            for player, score in scores.items()
        }

    def of(self, player: int, criterion: Criterion, tied: Collection[int]) -> TieBreak:
        """`tied` holds the players who are equal to this one on all that came before."""
        decided = [
            each
            for each in self._scores[player].results
            if each.result not in (Result.UNDECIDED, Result.REST)
        ]
        match criterion:
            case Criterion.OPPONENTS_WIN_RATE:
                return TieBreak(criterion, tuple(self._win_rates(decided)), is_average=True)
            case Criterion.PLACES:
                return TieBreak(criterion, tuple(self._shares(player, decided)), is_average=True)
            case Criterion.SONNEBORN_BERGER:
                return TieBreak(criterion, tuple(self._points_of_the_beaten(player, decided)))
            case Criterion.HEAD_TO_HEAD:
                return TieBreak(criterion, tuple(self._meetings_with(tied, player, decided)))
            case Criterion.WINS:
                won = (each for each in decided if each.result in WINS)
                return TieBreak(criterion, tuple(Term(e.round, None, Fraction(1)) for e in won))
        raise ValueError(f"{criterion} is not a tie-break.")

    def _win_rates(self, results: list[RoundResult]) -> Iterator[Term]:
        """Like a bye, a meeting that either player forfeited is left out."""
        floor = win_rate_floor(self._field.table_size)
        for each in results:
            for opponent in each.opponents:
                if each.place and self._places[each.round, opponent]:
                    points = Fraction(self._scores[opponent].points)
                    possible = self._possible_points[opponent]
                    rate = points / possible
                    yield Term(
                        each.round, opponent, max(rate, floor), points, possible, rate < floor
                    )

    def _shares(self, player: int, results: list[RoundResult]) -> Iterator[Term]:
        for each in results:
            if outcomes := self._outcomes(player, each):
                beaten = Fraction(len(outcomes) + sum(outcomes.values()), 2)
                yield Term(each.round, None, beaten / len(outcomes), beaten, len(outcomes))

    def _points_of_the_beaten(self, player: int, results: list[RoundResult]) -> Iterator[Term]:
        for each in results:
            for opponent, outcome in self._outcomes(player, each).items():
                if outcome != BEHIND:
                    share, points = SHARES[outcome], self._scores[opponent].points
                    yield Term(each.round, opponent, share * points, share, points)

    def _meetings_with(
        self, tied: Collection[int], player: int, results: list[RoundResult]
    ) -> Iterator[Term]:
        for each in results if len(tied) > 1 else ():
            for opponent in self._opponents(player, each):
                if opponent in tied and (each.place or self._places.get((each.round, opponent))):
                    outcome = self._outcomes(player, each)[opponent]
                    yield Term(each.round, opponent, Fraction(outcome))

    def _outcomes(self, player: int, result: RoundResult) -> dict[int, int]:
        """How they finished against each opponent. Whoever forfeits is ahead of nobody."""
        return {
            opponent: _outcome(result.place, self._places.get((result.round, opponent)))
            for opponent in self._opponents(player, result)
        }

    def _opponents(self, player: int, result: RoundResult) -> tuple[int, ...]:
        """In a round robin they include the withdrawn, so that a walkover is worth a real win."""
        if not self._field.schedule:
            return result.opponents
        scheduled = self._field.schedule[result.round - 1][result.table - 1]
        return tuple(other for other in scheduled if other != player)


def _outcome(own_place: int | None, other_place: int | None) -> int:
    if own_place is None:
        return BEHIND
    if other_place is None or own_place < other_place:
        return AHEAD
    return LEVEL if own_place == other_place else BEHIND
