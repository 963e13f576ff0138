"""The list of decks, and making, copying, renaming and deleting one."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.requests import showing_refusal
from cardgames.decks import edit
from cardgames.decks.choices import deck_choices
from cardgames.decks.covers import covers_of
from cardgames.decks.forms import NameForm
from cardgames.decks.trials.results import shares_by_key
from cardgames.decks.views.lookups import choice_or_404, decks_or_404, own_or_404
from games import registry
from games.engine.decks import Decks
from games.engine.game import AnyGame
from games.engine.text.bidi import isolate


@require_safe
@with_user
def deck_list(request: HttpRequest, user: User) -> HttpResponse:
    groups = [_group(user, game, game.decks) for game in registry.current() if game.decks]
    return render(request, "decks/list.html", {"groups": groups})


@require_POST
@with_user
def new(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    decks_or_404(slug)
    return _create(request, user, slug, "", ())


@require_POST
@with_user
def copy(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    original = choice_or_404(user, slug, deck_id)
    name = _("Copy of %(name)s") % {"name": original.name}
    return _create(request, user, slug, name, original.cards)


@require_POST
@with_user
def rename(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    game, _decks = decks_or_404(slug)
    deck, form = own_or_404(user, slug, deck_id), NameForm(request.POST)
    if not form.is_valid():
        return render(request, "decks/rename.html", {"game": game, "deck": deck, "form": form})
    edit.rename(deck, form.cleaned_data["name"])
    return redirect(deck)


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def delete(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    deck = own_or_404(user, slug, deck_id)
    if request.method != "POST":
        return render(request, "decks/delete.html", {"deck": deck})
    edit.delete(deck)
    messages.success(request, _("You deleted “%(name)s”.") % {"name": isolate(deck.name)})
    return redirect("decks")


def _create(
    request: HttpRequest, user: User, slug: str, name: str, cards: Sequence[str]
) -> HttpResponse:
    with showing_refusal(request):
        return redirect(edit.create(user, slug, name, cards))
    return redirect("decks")


def _group(user: User, game: AnyGame, decks: Decks) -> dict[str, object]:
    covers = covers_of(game, decks, deck_choices(user, game), shares_by_key(user))
    return {
        "game": game,
        "needed": sum(kind.needed for kind in decks.kinds()),
        "limit": decks.price_limit(),
        "own": [cover for cover in covers if not cover.deck.is_starter],
        "starters": [cover for cover in covers if cover.deck.is_starter],
    }
