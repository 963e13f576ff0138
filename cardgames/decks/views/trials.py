"""The page of a deck's trial, and the button that starts one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.requests import showing_refusal
from cardgames.decks.budget import budget_of
from cardgames.decks.trials import queue
from cardgames.decks.trials.results import results_of
from cardgames.decks.views.lookups import decks_or_404, own_or_404
from cardgames.realtime.nudges import socket_path


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def trial(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    game, decks = decks_or_404(slug)
    deck = own_or_404(user, slug, deck_id)
    if request.method == "POST":
        with showing_refusal(request):
            queue.start(game, decks, deck)
        return redirect("deck_trial", slug, deck_id)
    result, earlier = results_of(game, decks, deck)
    shown = filter(None, [result, *(each.result for each in earlier)])
    topics = [each.trial.topic for each in shown if each.trial.is_running]
    context = {
        "game": game,
        "deck": deck,
        "problems": decks.check(deck.cards),
        "budget": budget_of(decks, deck.cards),
        "result": result,
        "earlier": earlier,
        "nudges": socket_path(*topics),
    }
    return render(request, "decks/trial.html", context)
