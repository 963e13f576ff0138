"""The form in which an entrant picks a deck and a standing order."""

from django.http import QueryDict

from cardgames.accounts.models import User
from cardgames.decks.choices import DeckChoice
from cardgames.lobby.forms.deck_field import DeckField
from cardgames.lobby.forms.seat_choices import SeatChoicesForm
from cardgames.lobby.tables.seat_choices import SeatChoices, decks_on_offer
from cardgames.matches.standing_orders import default_order
from cardgames.tournaments.models import Entry, Tournament

HELD_DECK_ID = "entered"


class EntryForm(SeatChoicesForm):
    """Whatever it is sent without stays as it was entered."""

    def __init__(
        self,
        tournament: Tournament,
        user: User | None,
        entry: Entry | None,
        data: QueryDict | None = None,
    ) -> None:
        game = tournament.game
        offered = decks_on_offer(user, game)
        held = _held_deck(entry, offered)
        if held and held not in offered:
            offered.insert(0, held)
        field = DeckField(game.decks, offered, tournament.options) if game.decks else None
        super().__init__(game, field, data)
        order = (entry and entry.standing_order) or default_order(game, tournament.clock)
        self.carried_over = SeatChoices(held, order)
        self.initial = {"standing_order": order} | ({"deck": held.id} if held else {})


def _held_deck(entry: Entry | None, offered: list[DeckChoice]) -> DeckChoice | None:
    """An entry holds a copy, which stays on offer if its original is changed or deleted."""
    if entry is None or not entry.deck:
        return None
    copy = DeckChoice(HELD_DECK_ID, entry.shown_deck_name, tuple(entry.deck))
    return next((d for d in offered if (d.name, d.cards) == (copy.name, copy.cards)), copy)
