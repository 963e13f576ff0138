"""Lists the decks that a person can choose from: the game's starters and their own."""

from dataclasses import dataclass

from django.utils.text import slugify
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.decks.models import Deck
from games.engine.decks import Decks, Starter
from games.engine.game import AnyGame


@dataclass(frozen=True)
class DeckChoice:
    id: str
    """Identifies the deck in a form or a URL. Renaming, adding or deleting decks keeps it."""
    name: str
    cards: tuple[str, ...]
    is_starter: bool = False
    problems: tuple[str, ...] = ()
    """Why it cannot be brought to a table. Empty when it is legal."""
    plan: str = ""
    """A starter deck's line on how it plays."""
    price: int | None = None
    is_last_played: bool = False
    """Whether it is a rematch's copy of the deck that was played, which may have changed since."""


def deck_choices(user: User, game: AnyGame) -> list[DeckChoice]:
    """Returns the starters and then the user's own decks, last changed first, in one query."""
    if game.decks is None:
        return []
    own = Deck.objects.filter(owner=user, slug=game.slug)
    return starter_choices(game.decks) + [own_choice(game.decks, deck) for deck in own]


def starter_choices(decks: Decks) -> list[DeckChoice]:
    return [starter_choice(decks, starter) for starter in decks.starters()]


def own_choice(decks: Decks, deck: Deck) -> DeckChoice:
    cards = tuple(deck.cards)
    problems = tuple(decks.check(cards))
    return DeckChoice(deck.pk, deck.name, cards, problems=problems, price=decks.price(cards))


def starter_choice(decks: Decks, starter: Starter) -> DeckChoice:
    return DeckChoice(
        f"starter-{slugify(starter.name)}",
        _(starter.name),
        starter.cards,
        is_starter=True,
        problems=tuple(decks.check(starter.cards)),
        plan=_(starter.plan) if starter.plan else "",
        price=decks.price(starter.cards),
    )
