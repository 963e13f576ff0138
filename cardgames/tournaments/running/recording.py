"""Takes the results of the matches that have ended, and withdraws those who were absent."""

from collections.abc import Collection

from cardgames.common.locking import lock
from cardgames.matches.forfeits import absentees
from cardgames.matches.models import Match, Seat
from cardgames.tournaments.locked_tournament import lock_if_unchanged
from cardgames.tournaments.models import Entry, Pairing, PairingSeat, Tournament
from cardgames.tournaments.running import results, withdrawals

BATCH = 8


def record_results(tournament: Tournament) -> bool:
    """A result is stored in the commit that stops its being awaited, so each is taken once."""
    ended = Match.objects.with_new_result().values("pk")
    pairings = Pairing.objects.filter(match__in=ended, round__tournament=tournament)
    batch = pairings.select_related("round").prefetch_related("seats__entry")[:BATCH]
    if not (by_match := {pairing.match_id: pairing for pairing in batch if pairing.match_id}):
        return False
    with lock_if_unchanged(tournament):
        lock(matches := Match.objects.filter(pk__in=by_match))
        matches.update(is_result_awaited=False)
        # A forfeit may have decided a pairing already, and a cancelled tournament counts nothing.
        if not tournament.is_over:
            _record(tournament, [each for each in by_match.values() if not each.outcome])
    return True


def _record(tournament: Tournament, pairings: Collection[Pairing]) -> None:
    match_ids = [pairing.match_id for pairing in pairings if pairing.match_id]
    absent = absentees(match_ids)
    matches = Match.objects.without_secrets().prefetch_related("seats").in_bulk(match_ids)
    absent_seats = []
    for pairing in pairings:
        for seat in pairing.seats.all():
            if not seat.forfeit and (pairing.match_id, seat.entry.user_id) in absent:
                seat.forfeit = PairingSeat.Forfeit.ABSENT
                absent_seats.append(seat)
        match = matches[pairing.match_id]
        results.decide(pairing, _places(match), _outcome(match))
    # This comes after every result, since a withdrawal forfeits the tables that are undecided.
    for seat in absent_seats:
        _withdraw_if_absent_everywhere(tournament, seat)


def _places(match: Match) -> dict[int | None, int]:
    """If it ended with no result, those who had not resigned share first place."""
    return {seat.user_id: seat.place or 1 + seat.has_resigned for seat in match.seats.all()}


def _outcome(match: Match) -> Pairing.Outcome:
    if not any(seat.place for seat in match.seats.all()):
        return Pairing.Outcome.VOID
    return Pairing.Outcome.BOTS if match.is_left_to_bots else Pairing.Outcome.PLAYED


def _withdraw_if_absent_everywhere(tournament: Tournament, seat: PairingSeat) -> None:
    """Someone who overlooks one of a league's matches, but plays others, forfeits only that one."""
    wave = seat.entry.seats.filter(
        pairing__round__number__in=tournament.wave_of(seat.pairing.round.number)
    )
    others = wave.exclude(pk=seat.pk).values("pairing__match")
    if Seat.objects.filter(match__in=others, user=seat.entry.user_id, recap_from__gt=0).exists():
        return
    if entry := tournament.entries.standing().filter(pk=seat.entry_id).first():
        withdrawals.withdraw(tournament, entry, Entry.Withdrawal.ABSENT)
