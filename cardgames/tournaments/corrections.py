"""Corrects the places that a pairing counts for. It never touches a match or a rating."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.tournaments import limits, notices
from cardgames.tournaments.formats.results import Format
from cardgames.tournaments.models import Entry, Pairing, PairingSeat, Ruling, Tournament
from cardgames.tournaments.running import ending
from cardgames.tournaments.running.results import ranked


def why_final(tournament: Tournament, pairing: Pairing, latest_round: int) -> str:
    """Says why a pairing's result cannot be corrected, or returns "" if it can."""
    if tournament.status == Tournament.Status.CANCELLED:
        return _("This tournament was cancelled.")
    if tournament.ended_at and timezone.now() > tournament.ended_at + limits.CORRECTION_TIME:
        return _("A result can be corrected only until a week after the end.")
    if not pairing.outcome:
        return _("That table has no result yet.")
    if len(pairing.seats.all()) <= 1:
        return _("Nobody had an opponent at that table, so there is nothing to correct.")
    if tournament.format == Format.KNOCKOUT and pairing.round.number < latest_round:
        return _("The next round has been drawn, so that result can no longer be corrected.")
    return ""


def correct(tournament: Tournament, pairing_id: int, places: Sequence[int | None]) -> Ruling:
    """Changes a locked tournament's result, and returns an unsaved ruling that records it."""
    pairings = Pairing.objects.filter(round__tournament=tournament).select_related("round")
    if not (pairing := pairings.prefetch_related("seats__entry").filter(pk=pairing_id).first()):
        raise Refused(_("That table is not in this tournament."))
    if refusal := why_final(tournament, pairing, tournament.rounds.count()):
        raise Refused(refusal)
    seats = list(pairing.seats.all())
    before = [seat.place for seat in seats]
    for seat, place in zip(seats, _clean_places(seats, places), strict=True):
        seat.place, seat.forfeit = place, "" if place else seat.forfeit
    PairingSeat.objects.bulk_update(seats, ["place", "forfeit"])
    pairing.outcome = Pairing.Outcome.CORRECTED
    pairing.save(update_fields=["outcome"])
    notices.tell(notices.CORRECTED, tournament, tournament.entries.filter(seats__pairing=pairing))
    if tournament.status == Tournament.Status.ENDED:
        ending.rank_again(tournament)
    elif tournament.format == Format.KNOCKOUT:
        _excuse_winners(tournament, pairing)
    return Ruling(kind=Ruling.Kind.CORRECTION, pairing=pairing, places_before=before)


def _excuse_winners(tournament: Tournament, pairing: Pairing) -> None:
    """Puts back a winner who was out for absence, since nobody can come back into a knock-out."""
    winners = tournament.entries.filter(seats__pairing=pairing, seats__place=1)
    winners.filter(withdrawal=Entry.Withdrawal.ABSENT).update(withdrawal="", is_checked_in=True)


def _clean_places(seats: Sequence[PairingSeat], places: Sequence[int | None]) -> list[int | None]:
    """Closes gaps, so that 2, 2, 3 becomes 1, 1, 3. Only one who forfeited may have no place."""
    fits = len(places) == len(seats) and all(
        bool(seat.forfeit) if place is None else 1 <= place <= len(seats)
        for seat, place in zip(seats, places, strict=True)
    )
    if not fits or not any(places):
        raise Refused(_("Give each player a place at that table."))
    if (cleaned := ranked(places)) == [seat.place for seat in seats]:
        raise Refused(_("That is the result already."))
    return cleaned
