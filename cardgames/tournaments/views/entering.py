"""The views by which a player enters, changes their choices, checks in and withdraws."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from cardgames.accounts import guests
from cardgames.accounts.decorators import with_user
from cardgames.accounts.forms import GuestForm
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import post_data, showing_refusal
from cardgames.tournaments import entries
from cardgames.tournaments.access import Visit, visit_or_404
from cardgames.tournaments.forms.entry import EntryForm


@require_http_methods(["GET", "HEAD", "POST"])
def entry(request: HttpRequest, tournament_id: str) -> HttpResponse:
    visit, data = visit_or_404(request, tournament_id), post_data(request)
    tournament = visit.tournament
    form, guest_form = EntryForm(tournament, visit.user, visit.entry, data), GuestForm(data)
    if form.is_valid() and (visit.user or guest_form.is_valid()):
        try:
            _enter(request, visit, form, guest_form)
            return redirect(tournament)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {
        "tournament": tournament,
        "game": tournament.game,
        "visit": visit,
        "choices_form": form,
        "guest_form": "" if visit.user else guest_form,
        "may_change": entries.may_change_choices(visit.entry),
        "why_closed": entries.why_closed(tournament, visit.entry),
    }
    return render(request, "tournaments/entry.html", context)


@require_POST
@with_user
def check_in(request: HttpRequest, user: User, tournament_id: str) -> HttpResponse:
    visit = visit_or_404(request, tournament_id)
    with showing_refusal(request):
        entries.check_in(tournament_id, user)
    return redirect(visit.url)


@require_POST
@with_user
def withdraw(request: HttpRequest, user: User, tournament_id: str) -> HttpResponse:
    visit = visit_or_404(request, tournament_id)
    with showing_refusal(request):
        entries.withdraw(tournament_id, user)
    return redirect(visit.url)


def _enter(request: HttpRequest, visit: Visit, form: EntryForm, guest_form: GuestForm) -> None:
    if visit.user:
        entries.enter(visit.tournament.pk, visit.user, form.choices(), visit.token)
        return
    with guests.create_and_log_in(request, guest_form.cleaned_data["name"]) as guest:
        entries.enter(visit.tournament.pk, guest, form.choices(), visit.token)
