"""The name of the deck that a seat or an entry holds a copy of.

A name that the site gave, such as a starter's, is stored in English and translated on reading.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games import registry

LAST_DECK = gettext_noop("The deck of your last match")


def starter_names(slug: str, cards: Sequence[str] | None = None) -> list[str]:
    """The English names of a game's starters in every version, or of those with these cards."""
    versions = (game.decks for game in registry.GAMES if game.slug == slug and game.decks)
    starters = (starter for decks in versions for starter in decks.starters())
    return [each.name for each in starters if cards is None or each.cards == tuple(cards)]


def stored_name(slug: str, shown: str, cards: Sequence[str]) -> str:
    ours = (*starter_names(slug, cards), LAST_DECK)
    return next((name for name in ours if _(name) == shown), shown)


def shown_name(slug: str, stored: str, cards: Sequence[str] | None = None) -> str:
    return _(stored) if stored in (*starter_names(slug, cards), LAST_DECK) else stored
