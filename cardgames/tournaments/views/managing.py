"""The views of an organiser's acts. To anyone else they are not there."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any, Concatenate

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import post_data, showing_refusal
from cardgames.tournaments import corrections, organising
from cardgames.tournaments.access import visit_or_404
from cardgames.tournaments.forms.rulings import CorrectionForm, ReasonForm, TimeForm, WithdrawalForm
from cardgames.tournaments.forms.start_time import START
from cardgames.tournaments.models import Pairing, Tournament
from cardgames.tournaments.running.deadlines import round_in_play

USUAL_LIVE_EXTENSION = timedelta(minutes=10)
USUAL_SLOW_EXTENSION = timedelta(days=2)


def with_organiser(
    view: Callable[Concatenate[HttpRequest, User, Tournament, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    @with_user
    @wraps(view)
    def guarded(
        request: HttpRequest, user: User, /, tournament_id: str, **kwargs: Any
    ) -> HttpResponse:
        tournament = visit_or_404(request, tournament_id).tournament
        if not organising.may_organise(tournament, user):
            raise Http404
        return view(request, user, tournament, **kwargs)

    return guarded


@require_http_methods(["GET", "HEAD", "POST"])
@with_organiser
def manage(request: HttpRequest, user: User, tournament: Tournament) -> HttpResponse:
    """Has a form for each act that can be done now. The button that is pressed names its own."""
    act = request.POST.get("act", "")
    offered = _forms(user, tournament, {act: request.POST})
    if act in offered and (form := offered[act]).is_valid():
        try:
            _do(act, user, tournament, form.cleaned_data)
            return redirect(tournament)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    elif act and act not in offered:
        messages.error(request, _("The tournament has moved on, so that was not done."))
    context = {"tournament": tournament, "forms": offered, "sent": offered.get(act, "")}
    return render(request, "tournaments/manage.html", context)


@require_POST
@with_organiser
def start(request: HttpRequest, user: User, tournament: Tournament) -> HttpResponse:
    with showing_refusal(request):
        organising.start_now(tournament.pk, user)
    return redirect(tournament)


@require_POST
@with_organiser
def replace_link(request: HttpRequest, user: User, tournament: Tournament) -> HttpResponse:
    with showing_refusal(request):
        organising.replace_link(tournament.pk, user)
        messages.success(request, _("There is a new link, and the old one no longer works."))
    return redirect(tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@with_organiser
def correct(
    request: HttpRequest, user: User, tournament: Tournament, pairing_id: int
) -> HttpResponse:
    decided = Pairing.objects.filter(round__tournament=tournament).exclude(outcome="")
    pairing = get_object_or_404(decided.select_related("round"), pk=pairing_id)
    form = CorrectionForm(list(pairing.seats.select_related("entry__user")), post_data(request))
    if form.is_valid():
        try:
            reason = form.cleaned_data["reason"]
            organising.correct_result(tournament.pk, user, pairing.pk, form.places(), reason)
            return redirect(f"{tournament.get_absolute_url()}?round={pairing.round.number}")
        except Refused as refusal:
            form.add_error(None, str(refusal))
    why_final = corrections.why_final(tournament, pairing, tournament.rounds.count())
    context = {"tournament": tournament, "pairing": pairing, "form": form, "why_final": why_final}
    return render(request, "tournaments/correct.html", context)


def _forms(user: User, tournament: Tournament, sent: dict[str, QueryDict]) -> dict[str, forms.Form]:
    if tournament.is_over:
        return {}
    offered: dict[str, forms.Form] = {
        "withdraw": WithdrawalForm(tournament, sent.get("withdraw")),
        "cancel": ReasonForm(sent.get("cancel")),
    }
    if tournament.status == Tournament.Status.OPEN:
        shown = tournament.starts_at
        offered["reschedule"] = TimeForm(user, str(START), shown, sent.get("reschedule"))
    elif (current := round_in_play(tournament)) and not current.is_time_up:
        more = USUAL_LIVE_EXTENSION if tournament.is_live else USUAL_SLOW_EXTENSION
        shown = current.ends_at + more
        offered["extend"] = TimeForm(user, _("New deadline"), shown, sent.get("extend"))
    return offered


def _do(act: str, user: User, tournament: Tournament, typed: dict[str, Any]) -> None:
    match act:
        case "reschedule":
            organising.reschedule(tournament.pk, user, typed["time"])
        case "extend":
            organising.extend_round(tournament.pk, user, typed["time"])
        case "withdraw":
            organising.withdraw_player(tournament.pk, user, typed["entry"].pk, typed["reason"])
        case "cancel":
            organising.cancel(tournament.pk, user, typed["reason"])
