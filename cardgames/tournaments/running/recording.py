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
    by_bots = set(Match.objects.filter(pk__in=match_ids, is_left_to_bots=True).values_list("pk"))
    rows = list(Seat.objects.filter(match__in=match_ids).values_list("match", "user", "place"))
    absent_seats = []
    for pairing in pairings:
        for seat in pairing.seats.all():
            if not seat.forfeit and (pairing.match_id, seat.entry.user_id) in absent:
                seat.forfeit = PairingSeat.Forfeit.ABSENT
                absent_seats.append(seat)
        places = {user: place for match, user, place in rows if match == pairing.match_id}
        results.decide(pairing, places, by_bots=(pairing.match_id,) in by_bots)
    for seat in absent_seats:
        _withdraw_if_absent_everywhere(tournament, seat)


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
