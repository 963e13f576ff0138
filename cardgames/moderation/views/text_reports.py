"""The views where a player reports the name of a club or a tournament, or an organiser's reason."""

from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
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
from cardgames.tournaments.models import Tournament


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def report_club(request: HttpRequest, user: User, club_id: str) -> HttpResponse:
    clubs = Club.objects.of(user.pk).select_related("named_by")
    return _report_a_text(request, user, get_object_or_404(clubs, pk=club_id))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def report_tournament(request: HttpRequest, user: User, tournament_id: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament.objects.select_related("organiser"), pk=tournament_id)
    if not tournament.entries.filter(user=user).exists() and tournament.organiser != user:
        raise Http404
    return _report_a_text(request, user, tournament)


def _report_a_text(request: HttpRequest, user: User, place: Club | Tournament) -> HttpResponse:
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
            return redirect(place)
    context = {"form": form, "place": place, "is_club": isinstance(place, Club)}
    return render(request, "moderation/report_text.html", context, status=status)
