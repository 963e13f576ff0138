"""Looks up a URL's game and deck, or raises 404. Another person's deck is a 404 too."""

from itertools import chain

from django.http import Http404
from django.shortcuts import get_object_or_404

from cardgames.accounts.models import User
from cardgames.common.requests import game_or_404
from cardgames.decks.choices import DeckChoice, own_choice, starter_choice, starter_choices
from cardgames.decks.models import Deck
from games import registry
from games.engine.decks import Decks
from games.engine.game import AnyGame


def decks_or_404(slug: str) -> tuple[AnyGame, Decks]:
    game = game_or_404(slug)
    if game.decks is None:
        raise Http404
    return game, game.decks


def own_or_404(user: User, slug: str, deck_id: str) -> Deck:
    return get_object_or_404(Deck, owner=user, slug=slug, pk=deck_id)


def choice_or_404(user: User, slug: str, deck_id: str) -> DeckChoice:
    """Returns a starter deck, an older starter's successor, or one of the user's own."""
    _game, decks = decks_or_404(slug)
    starter = next((each for each in starter_choices(decks) if each.id == deck_id), None)
    starter = starter or replacement(decks, slug, deck_id)
    return starter or own_choice(decks, own_or_404(user, slug, deck_id))


def replacement(decks: Decks, slug: str, deck_id: str) -> DeckChoice | None:
    """Returns the starter deck to show in place of an older version's, if the id is of one."""
    if any(starter.id == deck_id for starter in starter_choices(decks)):
        return None
    versions = (game.decks for game in registry.GAMES if game.slug == slug and game.decks)
    for old in chain.from_iterable(map(starter_choices, versions)):
        if old.id == deck_id and (new := decks.successor(old.cards)):
            return starter_choice(decks, new)
    return None
