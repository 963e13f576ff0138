"""Plays tries at the daily deal, or stores their results, in one line."""

from datetime import UTC, datetime

from django.utils import timezone

from cardgames.daily import closing
from cardgames.daily.models import Try
from cardgames.daily.start import start_try
from cardgames.matches.bots import due_seats
from cardgames.matches.models import Match
from games import registry
from tests.matches import playing

MONDAY = "2030-01-07"


def on_tuesday(hour, minute=0):
    return datetime(2030, 1, 8, hour, minute, tzinfo=UTC)


def begin(user, slug="earthquake"):
    return start_try(user, registry.get(slug))


def play(match, moves=None):
    """The person takes their first action each time, and the site's bot answers."""
    while not match.ended and (moves is None or match.last_move < moves):
        if playing.mover(match) == 0:
            playing.move(match)
        else:
            due_seats.run()
            match.refresh_from_db()
    return match


def resign(match):
    playing.move(match, "resign", seat=0)
    closing.run()
    return match


def scored(user, margin, slug="earthquake"):
    """A try with this result, which was never really played."""
    match = begin(user, slug)
    Match.objects.filter(pk=match.pk).update(ended="played")
    place = 1 if margin >= 0 else 2
    Try.objects.filter(match=match).update(place=place, margin=margin, ended_at=timezone.now())
    return match


def is_sealed(match):
    return Match.objects.get(pk=match.pk).is_sealed
