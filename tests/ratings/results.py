"""Gives people results and ratings in one line."""

from cardgames.common.ids import new_id
from cardgames.matches.models import Match, Seat
from cardgames.matches.rating import rate
from cardgames.ratings.models import PROVISIONAL_MATCHES, Rating


def finished(places, slug="earthquake", **terms):
    """A stored match with no moves, rated unless told otherwise. `places` is by person."""
    terms = {"is_rated": True, "ended": "played"} | terms
    match = Match.objects.create(slug=slug, version=1, setup={}, seed=new_id(), **terms)
    seats = Seat.objects.bulk_create(
        Seat(match=match, number=number, user=user, place=place, recap_from=1)
        for number, (user, place) in enumerate(places.items())
    )
    rate(match, seats)
    return match


def rated(user, points, played=PROVISIONAL_MATCHES, slug="earthquake"):
    return Rating.objects.create(user=user, slug=slug, mu=points, points=points, played=played)


def points(*users, slug="earthquake"):
    return [Rating.objects.get(user=user, slug=slug).points for user in users]
