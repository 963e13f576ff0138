"""The plain page that stands in for a table whose match cannot be read."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cardgames.common.requests import is_htmx
from cardgames.matches.models import Damaged
from cardgames.play.page.roster import load_roster


def is_asking_again(request: HttpRequest) -> bool:
    """Whether this comes from the plain page, which has heard that something changed."""
    return request.headers.get("HX-Trigger") == "damaged"


def damaged_page(request: HttpRequest, match_id: str, damage: Damaged) -> HttpResponse:
    """A table that asked for an update gets a conflict, and reloads."""
    roster = load_roster(match_id, request.user.pk)
    context = {
        "match": roster.match,
        "names": [name for n, name in enumerate(roster.reader.names) if n != roster.reader.seat],
        "damage": damage,
    }
    is_refusal = (is_htmx(request) and not is_asking_again(request)) or request.method == "POST"
    status = HTTPStatus.CONFLICT if is_refusal else HTTPStatus.OK
    return render(request, "play/damaged.html", context, status=status)
