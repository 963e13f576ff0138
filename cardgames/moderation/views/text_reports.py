"""The views where a player reports the name of a club or a tournament, or an organiser's reason."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.common.refusals import Refused
from cardgames.common.requests import post_data
from cardgames.moderation import texts
from cardgames.moderation.forms import TextReportForm
from cardgames.moderation.reports import create
from cardgames.moderation.views.reports import THANKS, status_of
from cardgames.tournaments.access import visit_or_404
from cardgames.tournaments.models import Tournament


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def report_club(request: HttpRequest, user: User, club_id: str) -> HttpResponse:
    clubs = Club.objects.of(user.pk).select_related("named_by")
    club = get_object_or_404(clubs, pk=club_id)
    return _report_a_text(request, user, club, back=club.get_absolute_url())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def report_tournament(request: HttpRequest, user: User, tournament_id: str) -> HttpResponse:
    visit = visit_or_404(request, tournament_id)
    return _report_a_text(request, user, visit.tournament, back=visit.url)


def _report_a_text(
    request: HttpRequest, user: User, place: Club | Tournament, back: str
) -> HttpResponse:
    by_others = [text for text in texts.in_place(place) if text.author not in (None, user)]
    form, status = TextReportForm(by_others, post_data(request)), HTTPStatus.OK
    if form.is_valid():
        typed = form.cleaned_data
        try:
            create.report_text(user, typed["text"], typed["reason"], typed["note"])
        except Refused as refusal:
            form.add_error(None, str(refusal))
            status = status_of(refusal)
        else:
            messages.success(request, THANKS)
            return redirect(back)
    context = {"form": form, "back": back, "is_club": isinstance(place, Club)}
    return render(request, "moderation/report_text.html", context, status=status)
