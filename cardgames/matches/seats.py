from django.db.models import Exists, OuterRef, QuerySet

from cardgames.matches.models import Match, Seat


def seats_of(user_id: int, **match: object) -> QuerySet[Seat]:
    """A person's seats in the matches that pass these lookups.

    Given a join, SQLite would go through everyone's such matches in search of theirs.
    """
    fits = Match.objects.filter(pk=OuterRef("match"), **match)
    return Seat.objects.filter(Exists(fits), user=user_id)
