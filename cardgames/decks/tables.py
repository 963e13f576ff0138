"""Says at which kinds of table a deck can be used."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.engine.decks import Decks
from games.engine.game import AnyGame, Option


@dataclass(frozen=True)
class TableKind:
    label: str
    takes_deck: bool


def limiting_options(game: AnyGame) -> list[Option]:
    """The options that keep out a deck over the price limit: those that rated play accepts."""
    if game.decks is None or game.decks.price_limit() is None:
        return []
    return [option for option in game.options if option.key in game.rated_options]


def is_free_table(game: AnyGame, options: Sequence[str]) -> bool:
    """Whether the game has a price limit, and a table with these options does not hold to it."""
    limiting = {option.key for option in limiting_options(game)}
    return bool(limiting) and limiting.isdisjoint(options)


def table_kinds(game: AnyGame, decks: Decks, cards: Sequence[str]) -> list[TableKind]:
    """A table with no option, one with each option that rated play accepts, and a rated table."""
    # Translators: A table with no limit on a deck’s price. Nothing costs money.
    free = TableKind(_("Free table"), not decks.problems_at(cards, ()))
    limited = [
        TableKind(_(option.label), not decks.problems_at(cards, (option.key,)))
        for option in game.options
        if option.key in game.rated_options
    ]
    rated = TableKind(_("Rated"), any(kind.takes_deck for kind in limited or [free]))
    return [free, *limited, rated]
