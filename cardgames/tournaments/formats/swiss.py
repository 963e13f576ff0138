"""A round of a Swiss: equal scores meet, and meeting again is costly but never forbidden."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from cardgames.tournaments.formats.grouping import cheapest_tables
from cardgames.tournaments.formats.results import Field, TableResult
from cardgames.tournaments.formats.standings import standings
from cardgames.tournaments.formats.tables import table_sizes
from cardgames.tournaments.formats.turns import ONE_START, TurnHistory

# The matching's time grows with the pairs on offer, so each player has only this many below them.
CANDIDATES = 32
# In pairs, each of these outweighs any sum of those after it, and a clash of first turns costs 1.
PAIR_REPEAT_COST = 10**12
PAIR_GAP_COST = 10**4
# At larger tables, a gap costs the square of its points, so one repeat is as bad as a gap of 10.
REPEAT_COST = 100


def next_round(field: Field, number: int) -> tuple[TableResult, ...]:
    """Seats the active players. The leader is at table 1, and a bye comes last."""
    points = {row.player: row.points for row in standings(field) if row.player in field.active}
    ranked = list(points)
    history, lots = TurnHistory(field.results), Random(f"{field.seed} {number}")
    needs_bye = len(ranked) == 1 or (field.table_size == 2 and len(ranked) % 2 == 1)
    byes = [_bye(field, ranked)] if needs_bye else []
    players = [player for player in ranked if player not in byes]
    lots.shuffle(players)
    players.sort(key=lambda player: -points[player])
    if field.table_size == 2:
        tables = _pairs(field, players, points, history)
    else:
        tables = _larger_tables(field, players, points, lots)
    tables.sort(key=lambda table: min(map(ranked.index, table)))
    return tuple(
        TableResult(number, index, history.seat(table, lots), None, is_bye=table == byes)
        for index, table in enumerate([*tables, byes] if byes else tables, 1)
    )


def _bye(field: Field, ranked: Sequence[int]) -> int:
    """The lowest of those with the fewest byes. Whoever has missed a round comes after them."""
    byes = Counter(table.players[0] for table in field.results if table.is_bye)
    attended = Counter(player for table in field.results for player in table.present)
    return min(reversed(ranked), key=lambda player: (byes[player], -attended[player]))


def _meetings(field: Field) -> Counter[tuple[int, ...]]:
    return Counter(pair for table in field.results for pair in permutations(table.present, 2))


def _pairs(
    field: Field, players: Sequence[int], points: dict[int, int], history: TurnHistory
) -> list[list[int]]:
    """The cheapest way to pair an even number of players, who are in order of points."""
    # It is slow to load, and only the process that pairs needs it.
    import networkx

    meetings, owed = _meetings(field), history.starts_owed
    graph = networkx.Graph()
    for a, b in _candidates(players, meetings):
        # Both are owed a start, or both have had too many.
        clash = max(0, owed[a] * owed[b]) // (ONE_START // 2) ** 2
        gap = points[a] - points[b]
        cost = PAIR_REPEAT_COST * meetings[a, b] ** 2 + PAIR_GAP_COST * gap**2 + clash
        graph.add_edge(a, b, weight=-cost)
    return [list(pair) for pair in networkx.max_weight_matching(graph, maxcardinality=True)]


def _candidates(
    players: Sequence[int], meetings: Counter[tuple[int, ...]]
) -> Iterator[tuple[int, int]]:
    """Each player with the nearest below whom they have met least."""
    for index, player in enumerate(players):
        below = players[index + 1 :]
        least_met = sorted(below, key=lambda other: meetings[player, other])[:CANDIDATES]
        # With the next player always on offer, there is always a way to pair everyone.
        yield from ((player, other) for other in [*below[:1], *least_met])


def _larger_tables(
    field: Field, players: Sequence[int], points: dict[int, int], lots: Random
) -> list[list[int]]:
    """Seats players who are in order of points. Smaller tables go to those who have had fewest."""
    meetings, at_larger = _meetings(field), _rounds_at_larger_tables(field)
    pair_costs = [
        [REPEAT_COST * meetings[a, b] ** 2 + (points[a] - points[b]) ** 2 for b in players]
        for a in players
    ]
    # A round that someone missed counts like one at a smaller table, so absence earns them none.
    claims = [at_larger[player] for player in players]
    sizes = table_sizes(len(players), field.table_size)
    tables = cheapest_tables(sizes, pair_costs, claims, lots)
    return [[players[index] for index in table] for table in tables]


def _rounds_at_larger_tables(field: Field) -> Counter[int]:
    """How often each player has sat at a table as large as any in its round."""
    largest: Counter[int] = Counter()
    for table in field.results:
        largest[table.round] = max(largest[table.round], len(table.players))
    larger = (table for table in field.results if len(table.players) == largest[table.round])
    return Counter(player for table in larger for player in table.present)
