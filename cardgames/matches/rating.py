"""Updates players' ratings when a rated match ends."""

from collections import defaultdict
from collections.abc import Sequence

from cardgames.common.locking import lock
from cardgames.matches.models import Match, Move, Seat
from cardgames.ratings import update
from cardgames.ratings.update import PlayerResult


def rate(match: Match, seats: Sequence[Seat]) -> None:
    """Rates a locked match that has just ended. One with no places changes no rating."""
    if not match.is_rated or not any(seat.place for seat in seats):
        return
    all_had_a_turn = _every_seat_had_a_turn(match, seats)
    finishes = [
        PlayerResult(
            seat.user_id,
            seat.place,
            # A person gains nothing from a stand-in's win, but cannot avoid a loss by leaving.
            may_gain=seat.is_played_by_person,
            has_played=all_had_a_turn and seat.recap_from > 0,
        )
        for seat in seats
        if seat.user_id and seat.place
    ]
    update.record(match.pk, match.slug, finishes)


def _every_seat_had_a_turn(match: Match, seats: Sequence[Seat]) -> bool:
    """Whether every seat has had a turn, taken by its person or by a bot in their place."""
    by_bots = match.moves.filter(cause__in=[Move.Cause.BOT, Move.Cause.TIMEOUT])
    return all(seat.recap_from or by_bots.filter(seat=seat.number).exists() for seat in seats)


def lock_matches_and_ratings(user_id: int) -> None:
    """Locks a person's running matches, and then their players' ratings.

    Call it before anything that may end several matches. Ending them one by one would lock a match
    after a rating, against the lock order, and could deadlock with another match's end.
    """
    theirs = Seat.objects.filter(user=user_id).values("match")
    lock(running := Match.objects.filter(pk__in=theirs, ended=""))
    seats = Seat.objects.filter(match__in=running, match__is_rated=True)
    people = defaultdict(set)
    for slug, person in seats.values_list("match__slug", "user"):
        people[slug].add(person)
    # A first rating has no row to lock yet, so `update.lock` makes it.
    for slug in sorted(people):
        update.lock(slug, people[slug])
