"""Renders the error page that replaces the match page when a match cannot be read."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cardgames.common.requests import is_htmx
from cardgames.matches.models import Damaged
from cardgames.play.page.roster import load_roster


def is_from_damaged_page(request: HttpRequest) -> bool:
    """Whether the error page sent this request, to check the match again after a nudge."""
    return request.headers.get("HX-Trigger") == "damaged"


def damaged_page(request: HttpRequest, match_id: str, damage: Damaged) -> HttpResponse:
    """Renders the error page. An open match page or a POST gets 409, on which scripts reload."""
    roster = load_roster(match_id, request.user.pk)
    context = {
        "match": roster.match,
        "names": [name for n, name in enumerate(roster.reader.names) if n != roster.reader.seat],
        "damage": damage,
    }
    is_refusal = (
        is_htmx(request) and not is_from_damaged_page(request)
    ) or request.method == "POST"
    status = HTTPStatus.CONFLICT if is_refusal else HTTPStatus.OK
    return render(request, "play/damaged.html", context, status=status)
