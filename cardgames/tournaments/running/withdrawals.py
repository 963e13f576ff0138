"""Withdraws players, with the forfeits and resignations that follow."""

from django.db.models import Q, QuerySet

from cardgames.matches import forfeits
from cardgames.realtime import nudges
from cardgames.tournaments import notices
from cardgames.tournaments.locked_tournament import lock_if_unchanged
from cardgames.tournaments.models import Entry, Pairing, PairingSeat, Tournament
from cardgames.tournaments.running import results

BATCH = 4


def withdraw(tournament: Tournament, entry: Entry, why: Entry.Withdrawal) -> None:
    """Withdraws a player from a locked tournament. They forfeit whatever has not been played out.

    It locks no match: `resign_forfeited` later takes them one at a time. Only a player's own
    choice resigns a rated match, since an organiser can also remove them from the club.
    """
    entry.withdrawal = why
    entry.is_checked_in = entry.is_checked_in and not tournament.is_live
    entry.save(update_fields=["withdrawal", "is_checked_in"])
    is_unplayed = Q(pairing__match=None) | Q(pairing__match__ended="")
    seats = entry.seats.filter(is_unplayed, pairing__outcome="", forfeit="")
    pairing_ids = list(seats.values_list("pairing", flat=True))
    forfeited = entry.seats.filter(pairing__in=pairing_ids)
    forfeited.update(forfeit=PairingSeat.Forfeit.WITHDRAWN)
    if why == Entry.Withdrawal.OWN or not tournament.is_rated:
        forfeited.filter(pairing__match__isnull=False).update(is_to_resign=True)
    results.decide_walkovers(tournament, Pairing.objects.filter(pk__in=pairing_ids))
    if why in (Entry.Withdrawal.ORGANISER, Entry.Withdrawal.ABSENT):
        notices.tell(notices.WITHDRAWN, tournament, tournament.entries.filter(pk=entry.pk))
    nudges.nudge_people([entry.user_id])


def leave_out(tournament: Tournament, unseeded: QuerySet[Entry]) -> None:
    """Withdraws from a locked tournament those who did not check in while they could."""
    notices.tell(notices.WITHDRAWN, tournament, unseeded)
    unseeded.update(withdrawal=Entry.Withdrawal.ABSENT)


def withdraw_departed(tournament: Tournament) -> bool:
    """Withdraws whoever is banned, closed, deleted or no longer in the club."""
    if not (entry := tournament.entries.departed().first()):
        return False
    with lock_if_unchanged(tournament):
        withdraw(tournament, entry, Entry.Withdrawal.GONE)
    return True


def resign_forfeited(tournament: Tournament) -> bool:
    """It needs no lock on the tournament, since a resignation that is repeated does nothing."""
    seats = PairingSeat.objects.filter(is_to_resign=True, entry__tournament=tournament)
    batch = list(seats.order_by().values_list("pk", "pairing__match", "entry__user")[:BATCH])
    for seat_id, match_id, user_id in batch:
        forfeits.resign_withdrawn(match_id, user_id)
        PairingSeat.objects.filter(pk=seat_id).update(is_to_resign=False)
    return bool(batch)
