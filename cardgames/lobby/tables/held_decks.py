"""Carries the deck that a seat holds, or held in the last match, over to the newest version."""

from django.utils.translation import gettext as _

from cardgames.common.i18n.languages import in_each_language
from cardgames.decks import held_names
from cardgames.decks.choices import DeckChoice, starter_choice
from cardgames.decks.models import Deck
from cardgames.lobby.models import Table, TableSeat
from games.engine.game import AnyGame
from games.engine.text.bidi import isolate


def starter_name(slug: str, cards: tuple[str, ...]) -> str:
    """The name of the starter deck that has these cards, in any version of the game, or ""."""
    return next(map(_, held_names.starter_names(slug, cards)), "")


def successor(game: AnyGame, owner_id: int | None, deck: DeckChoice) -> DeckChoice | None:
    """The deck that replaces an older version's starter. A player's saved copy of one has none."""
    if game.decks is None or (starter := game.decks.successor(deck.cards)) is None:
        return None
    if deck.name != starter_name(game.slug, deck.cards):
        return None
    names = in_each_language(lambda: starter_name(game.slug, deck.cards)).values()
    namesakes = Deck.objects.filter(owner=owner_id, slug=game.slug, name__in=names)
    if any(tuple(saved.cards) == deck.cards for saved in namesakes):
        return None
    return starter_choice(game.decks, starter)


def deck_of(table: Table, seat: TableSeat) -> DeckChoice:
    name = held_names.shown_name(table.slug, seat.deck_name, seat.deck)
    return DeckChoice("", name, tuple(seat.deck))


def bring_up_to_date(table: Table, seat: TableSeat) -> bool:
    """Gives a seat its old starter's successor, without saving. Returns whether it had one."""
    if deck := successor(table.game, seat.user_id, deck_of(table, seat)):
        seat.replaced_deck_name = seat.deck_name
        seat.deck = list(deck.cards)
        seat.deck_name = held_names.stored_name(table.slug, deck.name, deck.cards)
    return deck is not None


def is_refused(table: Table, seat: TableSeat) -> bool:
    decks = table.game.decks
    return bool(decks and decks.problems_at(seat.deck, table.options))


def news(game: AnyGame, old_name: str, new_name: str) -> str:
    """Tells a player that their deck has been replaced, or returns "" if it has not."""
    if not old_name:
        return ""
    old_name, new_name = (held_names.shown_name(game.slug, name) for name in (old_name, new_name))
    sentence = (
        _("The %(game)s starter deck “%(new)s” has been revised, and you have its new cards.")
        if old_name == new_name
        else _("%(game)s has been updated, so you have “%(new)s” in place of “%(old)s”.")
    )
    return sentence % {"game": _(game.name), "old": isolate(old_name), "new": isolate(new_name)}
