"""The deck builder, and the read-only page of a starter deck."""

from typing import Literal, NamedTuple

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
from cardgames.decks.budget import budget_of
from cardgames.decks.choices import DeckChoice, own_choice
from cardgames.decks.forms import FilterForm, NameForm
from cardgames.decks.layout import Filter, lay_out
from cardgames.decks.models import Deck
from cardgames.decks.tables import table_kinds
from cardgames.decks.views.lookups import choice_or_404, decks_or_404, own_or_404, replacement
from games.engine.decks import Decks
from games.engine.game import AnyGame


class News(NamedTuple):
    """What came of a change."""

    text: str
    level: Literal["", "warning", "error"] = ""


@require_safe
@never_cache
@with_user
def deck_page(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    game, decks = decks_or_404(slug)
    if newer := replacement(decks, slug, deck_id):
        messages.info(request, _("That starter deck has been replaced by this one."))
        return redirect("deck", slug, newer.id)
    deck, filters = choice_or_404(user, slug, deck_id), FilterForm(decks, request.GET)
    wanted = Filter(held=True) if deck.is_starter else Filter(**filters.cleaned_data)
    context = _context(game, decks, deck, wanted)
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
        news = _change(request, decks, deck)
    except Refused as refusal:
        news = News(str(refusal), "error")
    if not is_htmx(request):
        return _back_to_the_page(request, deck, news)
    context = _context(game, decks, own_choice(decks, deck), Filter())
    return render(request, "decks/changes.html", context | {"news": news})


def _context(game: AnyGame, decks: Decks, deck: DeckChoice, wanted: Filter) -> dict[str, object]:
    return {
        "game": game,
        "deck": deck,
        "layout": lay_out(decks, deck.cards, wanted),
        "tables": table_kinds(game, decks, deck.cards),
    }


def _change(request: HttpRequest, decks: Decks, deck: Deck) -> News:
    """Makes the posted change, and describes it."""
    names = {card.id: card.name for card in decks.pool()}
    if (card := request.POST.get("add", "")) in names:
        edit.add(decks, deck, card)
        return News(_("Added %(card)s. Saved.") % {"card": names[card]})
    if (card := request.POST.get("remove", "")) in names:
        edit.remove(decks, deck, card)
        return News(_("Removed %(card)s. Saved.") % {"card": names[card]})
    if "fill" in request.POST:
        edit.fill(decks, deck)
        return _filled(decks, deck)
    raise Refused(_("There is no such card."))


def _filled(decks: Decks, deck: Deck) -> News:
    budget = budget_of(decks, deck.cards)
    if budget and budget.over:
        message = _("Even the cheapest cards leave the deck %(over)d over the limit. Saved.")
        return News(message % {"over": budget.over}, "warning")
    return News(_("Filled the empty places by chance. Saved."))


def _back_to_the_page(request: HttpRequest, deck: Deck, news: News) -> HttpResponse:
    """Redirects to the builder with the same filter, at the card unless there is a message."""
    card = request.POST.get("add") or request.POST.get("remove")
    if news.level:
        messages.add_message(request, messages.DEFAULT_LEVELS[news.level.upper()], news.text)
    anchor = f"toggle-{card}" if card and not news.level else None
    return redirect(reverse("deck", args=[deck.slug, deck.pk], query=request.GET, fragment=anchor))
