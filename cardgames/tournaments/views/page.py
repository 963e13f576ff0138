"""The views that show a tournament: its page, a player's sums, and a projector."""

from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from cardgames.accounts.forms import GuestForm
from cardgames.common.requests import is_htmx, redirect_page
from cardgames.common.sharing import share_context
from cardgames.notifications.notify import mark_read
from cardgames.realtime import nudges
from cardgames.tournaments.access import LINK_PARAMETER, Visit, find_visit, visit_or_404
from cardgames.tournaments.formats.results import SHARED_WIN_POINTS, WIN_POINTS
from cardgames.tournaments.forms.entry import EntryForm
from cardgames.tournaments.page import sums
from cardgames.tournaments.page.next_step import NextStep
from cardgames.tournaments.page.overview import Overview
from cardgames.tournaments.page.projector import Projector


@require_safe
def tournament_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    visit = find_visit(request, Q(pk=tournament_id), request.GET.get(LINK_PARAMETER, ""))
    return _render_page(request, visit) if visit else _not_found(request)


@require_safe
def join(request: HttpRequest, token: str) -> HttpResponse:
    visit = find_visit(request, Q(token=token), token)
    if visit is None:
        return _not_found(request, "tournaments/dead_link.html")
    if visit.entry or not visit.token:
        return redirect_page(request, visit.tournament.get_absolute_url())
    return _render_page(request, visit)


@require_safe
def player(request: HttpRequest, tournament_id: str, entry_id: int) -> HttpResponse:
    overview = Overview(visit_or_404(request, tournament_id), request.GET)
    line = next((line for line in overview.lines if line.entry.pk == entry_id), None)
    if line is None:
        raise Http404
    context = _context(overview) | {"line": line, "sums": sums.sums_of(overview.board, line.row)}
    return render(request, "tournaments/player.html", context)


@require_safe
def projector(request: HttpRequest, tournament_id: str) -> HttpResponse:
    visit = find_visit(request, Q(pk=tournament_id), request.GET.get(LINK_PARAMETER, ""))
    if visit is None:
        return _not_found(request)
    overview = Overview(visit, request.GET)
    context = _context(overview) | _link(request, overview) | {"projector": Projector(overview)}
    return render(request, "tournaments/projector.html", context)


def _not_found(request: HttpRequest, template: str = "tournaments/not_found.html") -> HttpResponse:
    """Makes an open page whose reader has lost sight of it load again, so as to say so."""
    return (
        HttpResponseClientRefresh() if is_htmx(request) else render(request, template, status=404)
    )


def _render_page(request: HttpRequest, visit: Visit) -> HttpResponse:
    tournament, overview = visit.tournament, Overview(visit, request.GET)
    context = _context(overview) | _link(request, overview)
    has_form = overview.step == NextStep.ENTER
    # No refresh touches the entry form or an organiser's panels, so a change in them reloads.
    panels = f"{has_form}-{tournament.status if 'link' in context else ''}"
    if is_htmx(request):
        if request.headers.get("Panels", panels) != panels:
            return HttpResponseClientRefresh()
        return render(request, "tournaments/page.html#update", context)
    if visit.user:
        mark_read(visit.user.pk, tournament.pk)
    if has_form:
        context |= {"choices_form": EntryForm(tournament, visit.user, None), "may_change": True}
    context |= {
        "has_form": has_form,
        "panels": panels,
        "guest_form": GuestForm(),
        "points": {"win": WIN_POINTS, "shared": SHARED_WIN_POINTS},
        "tie_breaks": sums.tie_breaks_of(tournament),
    }
    return render(request, "tournaments/page.html", context)


def _context(overview: Overview) -> dict[str, Any]:
    tournament = overview.tournament
    return {
        "tournament": tournament,
        "game": tournament.game,
        "visit": overview.visit,
        "overview": overview,
        "nudges": nudges.socket_path(tournament.topic),
    }


def _link(request: HttpRequest, overview: Overview) -> dict[str, Any]:
    """The address that an organiser sends round. A club's works only for its members."""
    tournament = overview.tournament
    if tournament.is_over or not overview.is_organiser:
        return {}
    if tournament.club_id is None:
        return share_context(request, reverse("tournament_join", args=[tournament.token]))
    is_open = tournament.status == tournament.Status.OPEN
    return share_context(request, tournament.get_absolute_url()) if is_open else {}
