"""Validates the deck and the standing order that a player chooses for their seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.decks import held_names
from cardgames.decks.choices import DeckChoice, deck_choices, starter_choices
from cardgames.lobby.models import Table
from cardgames.matches.standing_orders import default_order
from games.engine.chance import Chance, new_seed
from games.engine.decks import Decks
from games.engine.game import AnyGame
from games.engine.text.bidi import isolate


@dataclass(frozen=True)
class SeatChoices:
    """A deck and a standing order.

    The defaults are the first starter deck and the clock's order.
    """

    deck: DeckChoice | None = None
    standing_order: str = ""
    replaced_deck_name: str = ""
    """What the player had chosen, if an update of the game has put `deck` in its place."""


DEFAULT_CHOICES = SeatChoices()


def default_options(game: AnyGame) -> list[str]:
    return sorted(option.key for option in game.options if option.is_default)


def decks_on_offer(user: User | None, game: AnyGame) -> list[DeckChoice]:
    """Returns the starter decks and the user's own, whether or not a table would take them."""
    if user is None:
        return starter_choices(game.decks) if game.decks else []
    return deck_choices(user, game)


def seat_fields(table: Table, choices: SeatChoices) -> dict[str, Any]:
    """Validates the choices and returns them as `TableSeat` fields, with a copy of the deck."""
    game = table.game
    fields: dict[str, Any] = {
        "standing_order": choices.standing_order or default_order(game, table.clock)
    }
    if game.decks is None:
        return fields
    deck = choices.deck or starter_choices(game.decks)[0]
    if refusal := deck_refusal(game.decks, deck, table.options):
        raise Refused(refusal)
    return fields | {
        "deck": list(deck.cards),
        "deck_name": held_names.stored_name(game.slug, deck.name, deck.cards),
        "replaced_deck_name": choices.replaced_deck_name,
    }


def deck_refusal(decks: Decks, deck: DeckChoice, options: Sequence[str]) -> str:
    """Tells its owner why a table with these options refuses a deck, or returns ""."""
    if not (problems := decks.problems_at(deck.cards, options)):
        return ""
    message = _("“%(deck)s” cannot be played. %(problem)s")
    return message % {"deck": isolate(deck.name), "problem": problems[0]}


def random_starter(game: AnyGame) -> SeatChoices:
    """Picks a starter deck at random, so that nobody knows which one a bot has."""
    return (
        SeatChoices(Chance(new_seed()).choice(starter_choices(game.decks)))
        if game.decks
        else DEFAULT_CHOICES
    )
