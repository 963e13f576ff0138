"""Works out a pairing's result, from its forfeits and its match's places."""

from collections.abc import Mapping, Sequence

from django.db.models import QuerySet

from cardgames.realtime import nudges
from cardgames.tournaments import notices
from cardgames.tournaments.models import Pairing, PairingSeat, Tournament


def undecided(tournament: Tournament) -> QuerySet[Pairing]:
    return Pairing.objects.filter(round__tournament=tournament, outcome="").order_by()


def decide(
    pairing: Pairing,
    places: Mapping[int | None, int] | None = None,
    outcome: Pairing.Outcome = Pairing.Outcome.VOID,
) -> None:
    """Stores a result, given the places by user. With none, those who stayed share first.

    The tournament must be locked, and the pairing's seats prefetched with their entries.
    """
    seats = list(pairing.seats.all())
    in_match = [
        None if seat.forfeit else (places or {}).get(seat.entry.user_id, 1) for seat in seats
    ]
    for seat, place in zip(seats, ranked(in_match), strict=True):
        seat.place = place
        seat.save(update_fields=["place", "forfeit"])
    pairing.outcome = Pairing.Outcome.FORFEIT if is_walkover(seats) else outcome
    pairing.save(update_fields=["outcome"])
    nudges.nudge_people(seat.entry.user_id for seat in seats)


def decide_walkovers(tournament: Tournament, pairings: QuerySet[Pairing]) -> None:
    """Decides those of these pairings that forfeits have left with no contest.

    One with a live match waits for its end, or its winner could be called to two tables at once.
    """
    for pairing in pairings.prefetch_related("seats__entry"):
        if is_walkover(list(pairing.seats.all())) and not (tournament.is_live and pairing.match_id):
            decide(pairing)
            # A resignation would tell the winner, by ending the match.
            if not any(seat.is_to_resign for seat in pairing.seats.all()):
                winners = tournament.entries.filter(seats__pairing=pairing, seats__place=1)
                notices.tell(notices.WALKOVER, tournament, winners)


def is_walkover(seats: Sequence[PairingSeat]) -> bool:
    return sum(not seat.forfeit for seat in seats) <= 1


def ranked(places: Sequence[int | None]) -> list[int | None]:
    """Ranks those who have a place among themselves, with ties sharing the better one."""
    placed = [place for place in places if place]
    return [place and 1 + sum(other < place for other in placed) for place in places]
