"""The views of a tournament's files: its standings, and its start for a calendar."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from cardgames.common.requests import public_url
from cardgames.tournaments.access import visit_or_404
from cardgames.tournaments.formats.results import MIN_PLAYERS
from cardgames.tournaments.forms.plan import Plan
from cardgames.tournaments.models import Tournament
from cardgames.tournaments.page.calendar_event import as_icalendar
from cardgames.tournaments.page.scoreboard import scoreboard_of
from cardgames.tournaments.page.spreadsheet import as_csv

SHORTEST_EVENT = timedelta(minutes=30)


@require_safe
def standings_csv(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = visit_or_404(request, tournament_id).tournament
    return _attachment(tournament, as_csv(scoreboard_of(tournament)), "text/csv", "csv")


@require_safe
def calendar(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """A live tournament fills its likely time. A slow one marks only its start."""
    visit = visit_or_404(request, tournament_id)
    tournament, length = visit.tournament, SHORTEST_EVENT
    if tournament.is_live:
        players = max(tournament.entries.count(), MIN_PLAYERS)
        length = max(length, Plan.of(tournament, players).likely_time)
    event = as_icalendar(tournament, public_url(request, visit.url), length)
    return _attachment(tournament, event, "text/calendar", "ics")


def _attachment(tournament: Tournament, body: bytes, media_type: str, suffix: str) -> HttpResponse:
    name = f"{slugify(tournament.name, allow_unicode=True) or tournament.pk}.{suffix}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(body, content_type=f"{media_type}; charset=utf-8", headers=headers)
