"""The views that make a tournament, and that estimate its length meanwhile."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.clubs.queries import is_organiser
from cardgames.common.refusals import Refused
from cardgames.common.requests import game_or_404, post_data
from cardgames.tournaments.forms.presets import GAME_NIGHT, PRESETS
from cardgames.tournaments.forms.tournament import PlanForm, TournamentForm
from games import registry
from games.engine.game import AnyGame


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def new_tournament(request: HttpRequest, user: User) -> HttpResponse:
    game, club = _game(request), _club(request, user)
    preset = PRESETS.get(request.GET.get("preset", ""), GAME_NIGHT)
    form = TournamentForm(user, game, preset, club, post_data(request))
    # With no scripts, a second button sends the form only to have its length estimated again.
    wants_estimate = "estimate" in request.POST
    if not wants_estimate and form.is_valid():
        try:
            return redirect(form.create())
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {
        "game": game,
        "games": registry.current(),
        "club": club,
        "preset": preset,
        "presets": PRESETS.values(),
        "form": form,
        "settings_form": form.shown_settings(),
        "is_unfolded": wants_estimate or form.has_folded_errors(),
    }
    return render(request, "tournaments/new.html", context)


@require_safe
@with_user
def estimate(request: HttpRequest, user: User) -> HttpResponse:
    form = PlanForm(request.GET, _game(request))
    return render(request, "tournaments/new.html#estimate", {"settings_form": form})


def _game(request: HttpRequest) -> AnyGame:
    return game_or_404(request.GET.get("game") or registry.current()[0].slug)


def _club(request: HttpRequest, user: User) -> Club | None:
    if not (club_id := request.GET.get("club")):
        return None
    if not is_organiser(club_id, user.pk):
        raise Http404
    return get_object_or_404(Club, pk=club_id)
