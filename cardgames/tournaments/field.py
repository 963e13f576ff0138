"""Reads a stored tournament as the `Field` that the formats work on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from django.db.models import F, Prefetch, QuerySet

from cardgames.tournaments.formats.results import Field, Format, Schedule, TableResult
from cardgames.tournaments.models import Entry, Pairing, PairingSeat, Round, Tournament


@dataclass(frozen=True)
class LoadedField:
    field: Field
    entries: dict[int, Entry]
    """The seeded entries by seed, each with its user, and without its secrets."""
    rounds: list[Round]
    """Each with its `pairings`, and each of those with its `seats` and their entries."""


def load(tournament: Tournament) -> LoadedField:
    """Loads all that a page shows of the play, in four queries.

    Entries are read last, so that they include everyone in a round that was made meanwhile.
    """
    pairings = Prefetch("pairings", Pairing.objects.prefetch_related("seats"))
    rounds = list(tournament.rounds.prefetch_related(pairings))
    seeded = _seeded(tournament).select_related("user").defer("deck", "deck_name", "standing_order")
    entries = {entry.pk: entry for entry in seeded}
    results = [_result_of(each, entries) for round_ in rounds for each in round_.pairings.all()]
    by_seed = {seed_of(entry): entry for entry in entries.values()}
    withdrawals = {seed: entry.withdrawal for seed, entry in by_seed.items()}
    return LoadedField(_field(tournament, withdrawals, results), by_seed, rounds)


def field_of(tournament: Tournament) -> Field:
    """The field alone, in two queries. It builds no model, since a league has thousands of rows."""
    withdrawals = dict(_seeded(tournament).values_list("seed", "withdrawal"))
    return _field(tournament, withdrawals, _stored_results(tournament))


def schedule_of(tournament: Tournament) -> Schedule:
    rounds = tournament.schedule if tournament.format == Format.ROUND_ROBIN else ()
    return tuple(tuple(map(tuple, tables)) for tables in rounds)


def active_seeds(tournament: Tournament) -> frozenset[int]:
    return frozenset(_seeded(tournament).filter(withdrawal="").values_list("seed", flat=True))


def seed_of(entry: Entry) -> int:
    assert entry.seed is not None
    return entry.seed


def _seeded(tournament: Tournament) -> QuerySet[Entry]:
    return tournament.entries.filter(seed__isnull=False).order_by("seed")


def _field(
    tournament: Tournament, withdrawals: dict[int, str], results: Iterable[TableResult]
) -> Field:
    return Field(
        format=Format(tournament.format),
        table_size=tournament.table_size,
        size=len(withdrawals),
        active=frozenset(seed for seed, withdrawal in withdrawals.items() if not withdrawal),
        results=tuple(results),
        seed=tournament.seed,
        schedule=schedule_of(tournament),
    )


def _result_of(pairing: Pairing, entries: dict[int, Entry]) -> TableResult:
    seats: Iterable[PairingSeat] = pairing.seats.all()
    for seat in seats:
        seat.entry = entries[seat.entry_id]
    seated = [(seed_of(seat.entry), seat.place) for seat in seats]
    return _table_result(pairing.round.number, pairing.number, pairing.outcome, seated)


def _stored_results(tournament: Tournament) -> Iterator[TableResult]:
    pairings = Pairing.objects.filter(round__tournament=tournament)
    rows = pairings.order_by("round__number", "number", "seats__number").values_list(
        "round__number", "number", "outcome", F("seats__entry__seed"), "seats__place"
    )
    for (round_number, number, outcome), seats in groupby(rows, key=lambda row: row[:3]):
        seated = [(seed, place) for *_pairing, seed, place in seats if seed]
        yield _table_result(round_number, number, outcome, seated)


def _table_result(
    round_number: int, number: int, outcome: str, seated: list[tuple[int, int | None]]
) -> TableResult:
    return TableResult(
        round_number,
        number,
        players=tuple(seed for seed, _place in seated),
        places=tuple(place for _seed, place in seated) if outcome else None,
        is_bye=outcome == Pairing.Outcome.BYE,
    )
