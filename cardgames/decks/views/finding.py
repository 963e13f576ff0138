"""What an address names. Another person's deck is as absent as one that never was."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from cardgames.accounts.models import User
from cardgames.decks.choices import DeckChoice, own_choice, starter_choices
from cardgames.decks.models import Deck
from games import registry
from games.engine.decks import Decks
from games.engine.game import AnyGame


def game_or_404(slug: str) -> tuple[AnyGame, Decks]:
    for game in registry.current():
        if game.slug == slug and game.decks:
            return game, game.decks
    raise Http404


def own_or_404(user: User, slug: str, value: str) -> Deck:
    return get_object_or_404(Deck, owner=user, slug=slug, pk=value)


def choice_or_404(user: User, slug: str, value: str) -> DeckChoice:
    """A starter, or one of the user's own."""
    _game, decks = game_or_404(slug)
    starter = next((each for each in starter_choices(decks) if each.value == value), None)
    return starter or own_choice(decks, own_or_404(user, slug, value))
