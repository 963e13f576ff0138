"""Imports and exports decks as text."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.decks import edit, files
from cardgames.decks.choices import DeckChoice
from cardgames.decks.forms import ListForm
from cardgames.decks.views.lookups import choice_or_404, decks_or_404
from games.engine.decks import Decks, ParsedDeckList


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def import_list(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    """Imports a list. It saves nothing if a line is wrong, or an unfinished deck unless asked."""
    game, decks = decks_or_404(slug)
    form = ListForm(request.POST, request.FILES) if request.method == "POST" else ListForm()
    context: dict[str, object] = {"game": game, "form": form, "example": _example(decks)}
    if form.is_valid():
        reading = decks.read(form.cleaned_data["text"])
        shortfalls = () if reading.problems else decks.check(reading.cards)
        doubt = form.doubt_about_file if files.may_be_misread(reading) else ""
        context |= {"reading": reading, "shortfalls": shortfalls, "doubt": doubt}
        if not reading.problems and (not shortfalls or "unfinished" in request.POST):
            try:
                return _save(request, user, slug, form.cleaned_data["name"], reading, doubt)
            except Refused as refusal:
                form.add_error(None, str(refusal))
    return render(request, "decks/import.html", context)


@require_safe
@with_user
def export(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    game, decks = decks_or_404(slug)
    deck = choice_or_404(user, slug, deck_id)
    context = {"game": game, "deck": deck, "text": _text(decks, deck)}
    return render(request, "decks/export.html", context)


@require_safe
@with_user
def download(request: HttpRequest, user: User, slug: str, deck_id: str) -> HttpResponse:
    _game, decks = decks_or_404(slug)
    deck = choice_or_404(user, slug, deck_id)
    filename = f"{slugify(deck.name, allow_unicode=True) or 'deck'}.txt"
    text = _text(decks, deck)
    # With a byte order mark, no reader has to guess the encoding from one short name.
    data = text.encode("ascii" if text.isascii() else "utf-8-sig")
    response = HttpResponse(data, content_type="text/plain; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


def _save(
    request: HttpRequest, user: User, slug: str, name: str, reading: ParsedDeckList, doubt: str
) -> HttpResponse:
    deck = edit.create(user, slug, name or reading.title, reading.cards)
    for note in filter(None, (doubt, *reading.notes)):
        messages.warning(request, note)
    return redirect(deck)


def _text(decks: Decks, deck: DeckChoice) -> str:
    return decks.write(deck.name, edit.in_pool(decks, deck.cards))


def _example(decks: Decks) -> str:
    starter = decks.starters()[0]
    return decks.write(gettext(starter.name), starter.cards)
