"""The deck builder, and the read-only page of a starter deck."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx
from cardgames.decks import edit
from cardgames.decks.choices import own_choice
from cardgames.decks.forms import FilterForm, NameForm
from cardgames.decks.layout import Filter, lay_out
from cardgames.decks.models import Deck
from cardgames.decks.views.lookups import choice_or_404, decks_or_404, own_or_404
from games.engine.decks import Decks


@require_safe
@never_cache
@with_user
def deck_page(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    game, decks = decks_or_404(slug)
    deck, filters = choice_or_404(user, slug, deck_id), FilterForm(decks, request.GET)
    wanted = Filter(held=True) if deck.is_starter else Filter(**filters.cleaned_data)
    context = {"game": game, "deck": deck, "layout": lay_out(decks, deck.cards, wanted)}
    if deck.is_starter:
        return render(request, "decks/starter.html", context)
    context |= {"filters": filters, "name_form": NameForm(initial={"name": deck.name})}
    return render(request, "decks/pool.html" if is_htmx(request) else "decks/builder.html", context)


@require_POST
@with_user
def change_cards(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    """Changes a deck's cards. The POST has `add` or `remove` with a card's id, or `fill`."""
    game, decks = decks_or_404(slug)
    deck = own_or_404(user, slug, deck_id)
    try:
        news, is_refused = _change(request, decks, deck), False
    except Refused as refusal:
        news, is_refused = str(refusal), True
    if not is_htmx(request):
        return _back_to_the_page(request, deck, news if is_refused else "")
    context = {
        "game": game,
        "deck": own_choice(decks, deck),
        "layout": lay_out(decks, deck.cards, Filter()),
        "news": news,
        "is_refused": is_refused,
    }
    return render(request, "decks/changes.html", context)


def _change(request: HttpRequest, decks: Decks, deck: Deck) -> str:
    """Makes the posted change, and returns a sentence that describes it."""
    names = {card.id: card.name for card in decks.pool()}
    if (card := request.POST.get("add", "")) in names:
        edit.add(decks, deck, card)
        return _("Added %(card)s. Saved.") % {"card": names[card]}
    if (card := request.POST.get("remove", "")) in names:
        edit.remove(decks, deck, card)
        return _("Removed %(card)s. Saved.") % {"card": names[card]}
    if "fill" in request.POST:
        edit.fill(decks, deck)
        return _("Filled the empty places by chance. Saved.")
    raise Refused(_("There is no such card."))


def _back_to_the_page(request: HttpRequest, deck: Deck, refusal: str) -> HttpResponse:
    """Redirects to the builder with the same filter, at the card unless there is an error."""
    card = request.POST.get("add") or request.POST.get("remove")
    if refusal:
        messages.error(request, refusal)
    anchor = f"toggle-{card}" if card and not refusal else None
    return redirect(reverse("deck", args=[deck.slug, deck.pk], query=request.GET, fragment=anchor))
