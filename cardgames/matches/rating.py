"""What the end of a rated match does to its players' ratings."""

from collections import defaultdict
from collections.abc import Sequence

from cardgames.matches.models import Match, Seat
from cardgames.ratings import recording
from cardgames.ratings.recording import Finish


def rate(match: Match, seats: Sequence[Seat]) -> None:
    """For a locked match as it ends. One that ends with no places changes no rating."""
    finishes = [
        # What a bot won is not its person's doing, but leaving must not be a way out of a loss.
        Finish(seat.user_id, seat.place, may_gain=not seat.bot)
        for seat in seats
        if seat.user_id and seat.place
    ]
    if match.is_rated and finishes:
        recording.record(match.pk, match.slug, finishes)


def lock_ahead(user_id: int) -> None:
    """For a transaction that may end several of a person's matches.

    A move locks its match and then the ratings. Taking them a match at a time would break that
    order and could deadlock, so this takes all of the matches, and then all of the ratings.
    """
    theirs = Seat.objects.filter(user=user_id).values("match")
    running = Match.objects.filter(pk__in=theirs, ended="").order_by("pk")
    held = list(running.select_for_update().values_list("pk", flat=True))
    seats = Seat.objects.filter(match__in=held, match__is_rated=True)
    people = defaultdict(set)
    for slug, person in seats.values_list("match__slug", "user"):
        people[slug].add(person)
    for slug in sorted(people):
        recording.lock(slug, people[slug])
