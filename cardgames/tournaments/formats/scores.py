"""What each player got from each table."""

from dataclasses import dataclass

from cardgames.tournaments.formats.results import (
    SHARED_WIN_POINTS,
    WIN_POINTS,
    Field,
    Format,
    TableResult,
)
from cardgames.tournaments.formats.rows import Result, RoundResult

WINS = (Result.WIN, Result.WALKOVER, Result.BYE)
LOSSES = (Result.LOSS, Result.FORFEIT)
POINTS = dict.fromkeys(WINS, WIN_POINTS) | {Result.SHARED_WIN: SHARED_WIN_POINTS}


@dataclass(frozen=True)
class Score:
    """One player's results so far, in the order of the rounds."""

    player: int
    results: tuple[RoundResult, ...]
    points: int

    def count(self, *kinds: Result) -> int:
        return sum(each.result in kinds for each in self.results)


def scores(field: Field) -> dict[int, Score]:
    results: dict[int, list[RoundResult]] = {player: [] for player in field.players}
    for table in sorted(field.results, key=lambda table: table.round):
        places = {player: table.place_of(player) for player in table.players}
        for player, place in places.items():
            result = _result(field.format, table, place, list(places.values()))
            opponents = tuple(other for other in table.players if other != player)
            points = POINTS.get(result, 0)
            results[player].append(
                RoundResult(table.round, table.number, result, points, place, opponents)
            )
    return {
        player: Score(player, tuple(own), sum(each.points for each in own))
        for player, own in results.items()
    }


def _result(
    format: Format, table: TableResult, place: int | None, places: list[int | None]
) -> Result:
    if table.is_bye and format == Format.ROUND_ROBIN:
        return Result.REST
    if table.places is None:
        return Result.UNDECIDED
    if place is None:
        return Result.FORFEIT
    if len(table.present) == 1:
        return Result.BYE if table.is_bye else Result.WALKOVER
    if place > 1:
        return Result.LOSS
    return Result.WIN if places.count(1) == 1 else Result.SHARED_WIN
