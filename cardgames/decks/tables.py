"""Says at which kinds of table a deck can be used."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine.decks import Decks
from games.engine.game import AnyGame


@dataclass(frozen=True)
class TableKind:
    label: str
    takes_deck: bool


def table_kinds(game: AnyGame, decks: Decks, cards: Sequence[str]) -> list[TableKind]:
    """A table with no option, one with each option that rated play accepts, and a rated table."""
    free = TableKind(
        pgettext("a table that takes any legal deck", "Free"), not decks.problems_at(cards, ())
    )
    limited = [
        TableKind(_(option.label), not decks.problems_at(cards, (option.key,)))
        for option in game.options
        if option.key in game.rated_options
    ]
    rated = TableKind(_("Rated"), any(kind.takes_deck for kind in limited or [free]))
    return [free, *limited, rated]
