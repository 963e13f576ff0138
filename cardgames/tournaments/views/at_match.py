"""The parts of a match's page that follow its tournament. They poll: it hears no nudges."""

from http import HTTPStatus
from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cardgames.common.limits import REFRESHES_PER_SECOND
from cardgames.common.requests import is_htmx
from cardgames.tournaments.access import find_visit, round_of_match
from cardgames.tournaments.models import Pairing
from cardgames.tournaments.page.overview import Overview

FEWEST_SECONDS_BETWEEN_POLLS = 2
SECONDS_BETWEEN_SLOW_POLLS = 60


@require_safe
def after_match(request: HttpRequest, match_id: str) -> HttpResponse:
    """The way on from the end screen. Without htmx it leads to the tournament."""
    visit = find_visit(request, Q(rounds__pairings__match=match_id), token="")
    if visit is None:
        if is_htmx(request):
            return HttpResponse()
        raise Http404
    tournament = visit.tournament
    if not is_htmx(request):
        return redirect(tournament)
    context = _way_on(Overview(visit, request.GET), match_id)
    return render(request, "tournaments/match.html#onward", context)


@require_safe
def deadline(request: HttpRequest, match_id: str) -> HttpResponse:
    """The round and its deadline, which an organiser may have moved."""
    if current := round_of_match(match_id, request.user.pk):
        return render(request, "tournaments/match.html#deadline", {"round": current})
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _way_on(overview: Overview, match_id: str) -> dict[str, Any]:
    tournament = overview.tournament
    own = [] if tournament.is_over else overview.own_tables
    undecided = Pairing.objects.filter(round__tournament=tournament, outcome="")
    pace = max(tournament.entries.count() // REFRESHES_PER_SECOND, FEWEST_SECONDS_BETWEEN_POLLS)
    return {
        "tournament": tournament,
        "overview": overview,
        "match_id": match_id,
        "next": next((t for t in own if t.pairing.match_id not in (None, match_id)), None),
        "playing": undecided.exclude(match=match_id).count(),
        "pace": pace if tournament.is_live else SECONDS_BETWEEN_SLOW_POLLS,
    }
