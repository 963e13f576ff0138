"""Reads a stored tournament as the `Field` that the formats work on."""

from collections.abc import Iterator
from itertools import groupby

from cardgames.tournaments.formats.results import Field, Format, Schedule, TableResult
from cardgames.tournaments.models import Entry, Pairing, Tournament


def field_of(tournament: Tournament) -> Field:
    """Reads the field in two queries. It builds no model, since a league has thousands of rows.

    It needs no lock. Seeds are read last, so they include everyone in a round just made.
    """
    results = tuple(_results(tournament))
    withdrawals = dict(tournament.entries.exclude(seed=None).values_list("seed", "withdrawal"))
    return Field(
        format=Format(tournament.format),
        table_size=tournament.table_size,
        size=len(withdrawals),
        active=frozenset(seed for seed, why in withdrawals.items() if seed and not why),
        results=results,
        seed=tournament.seed,
        schedule=schedule_of(tournament),
    )


def schedule_of(tournament: Tournament) -> Schedule:
    rounds = tournament.schedule if tournament.format == Format.ROUND_ROBIN else ()
    return tuple(tuple(map(tuple, tables)) for tables in rounds)


def active_seeds(tournament: Tournament) -> frozenset[int]:
    seeds = tournament.entries.standing().values_list("seed", flat=True)
    return frozenset(seed for seed in seeds if seed)


def seed_of(entry: Entry) -> int:
    assert entry.seed is not None
    return entry.seed


def _results(tournament: Tournament) -> Iterator[TableResult]:
    pairings = Pairing.objects.filter(round__tournament=tournament)
    rows = pairings.order_by("round__number", "number", "seats__number").values_list(
        "round__number", "number", "outcome", "seats__entry__seed", "seats__place"
    )
    for (round_number, number, outcome), seats in groupby(rows, key=lambda row: row[:3]):
        players, places = zip(*(row[3:] for row in seats), strict=True)
        is_bye = outcome == Pairing.Outcome.BYE
        yield TableResult(round_number, number, players, places if outcome else None, is_bye)
