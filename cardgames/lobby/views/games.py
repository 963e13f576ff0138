"""The views of a game's rules page, of playing a bot, of opening a table, and of a first match."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import game_or_404, is_htmx, next_url, post_data, showing_refusal
from cardgames.decks.tables import is_free_table
from cardgames.lobby.first_match import mark_scoring_known
from cardgames.lobby.forms.friends import FriendsForm
from cardgames.lobby.forms.seat_choices import BotDeckForm, SeatChoicesForm
from cardgames.lobby.forms.table import LengthForm, TableForm
from cardgames.lobby.tables import lifecycle
from cardgames.lobby.tables.seat_choices import default_options
from cardgames.lobby.views import guest_entry


@login_not_required
@require_safe
def game_page(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "lobby/game.html", {"game": game_or_404(slug)})


@require_http_methods(["GET", "HEAD", "POST"])
def play_a_bot(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    if not isinstance(request.user, User):
        return guest_entry.play_a_bot(request, game)
    form = BotDeckForm(request.user, game, post_data(request))
    if not form.is_valid():
        return render(request, "lobby/play_a_bot.html", {"game": game, "choices_form": form})
    with showing_refusal(request):
        level = request.POST.get("bot", "")
        return redirect(lifecycle.play_a_bot(request.user, game, level, form.deck()))
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def new_table(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    form = TableForm(user, game, post_data(request))
    friends_form = FriendsForm(user, request.GET, post_data(request))
    form.initial = friends_form.table_defaults(game)
    form.initial["is_rated"] = "rated" in request.GET and not user.is_guest
    form.initial["club"] = request.GET.get("club", "")
    if "free" in request.GET:
        form.initial["options"] = [
            key for key in default_options(game) if is_free_table(game, [key])
        ]
    deck_id = request.GET.get("deck", "")
    choices_form = SeatChoicesForm.for_new_table(form, user, deck_id, post_data(request))
    if form.is_valid() and choices_form.is_valid() and friends_form.is_valid():
        choices, friends = choices_form.choices(), friends_form.chosen()
        try:
            table = lifecycle.open_table(
                user, game, **form.cleaned_data, choices=choices, friends=friends
            )
            return redirect(table)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {
        "game": game,
        "form": form,
        "choices_form": choices_form,
        "friends_form": friends_form,
    }
    return render(request, "lobby/new_table.html", context)


@require_safe
@with_user
def table_length(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    """Renders the likely length for the settings that are being chosen for a table."""
    form = LengthForm(game_or_404(slug), request.GET)
    if not form.is_valid():
        return HttpResponseBadRequest()
    return render(request, "lobby/new_table.html#length", {"form": form})


@require_POST
@with_user
def dismiss_scoring(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    response = HttpResponse() if is_htmx(request) else redirect(next_url(request))
    mark_scoring_known(response, game_or_404(slug).slug)
    return response
