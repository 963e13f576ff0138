"""The forms in which a player picks a deck and a standing order for their seat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.decks.choices import DeckChoice
from cardgames.lobby.forms.deck_field import DeckField, NewTableDeckField
from cardgames.lobby.forms.table import TableForm, choice_label
from cardgames.lobby.models import Table
from cardgames.lobby.tables import held_decks, rematches
from cardgames.lobby.tables.seat_choices import (
    DEFAULT_CHOICES,
    SeatChoices,
    decks_on_offer,
    default_options,
)
from cardgames.matches.standing_orders import default_order
from cardgames.matches.timing.clocks import Clock
from games.engine.game import AnyGame, StandingOrder


class BotDeckForm(forms.Form):
    """Asks which deck to play a bot with, if the game has decks."""

    def __init__(self, user: User | None, game: AnyGame, data: QueryDict | None = None) -> None:
        super().__init__(data)
        if game.decks:
            offered, options = decks_on_offer(user, game), default_options(game)
            self.fields["deck"] = DeckField(game.decks, offered, options, offers_chance=True)

    def deck(self) -> DeckChoice | None:
        return self.cleaned_data.get("deck")


class SeatChoicesForm(forms.Form):
    """Has a deck field and a standing order field, each only if the game needs it."""

    def __init__(
        self,
        game: AnyGame,
        deck_field: DeckField | None,
        data: QueryDict | None = None,
        *,
        offers_usual_order: bool = False,
    ) -> None:
        super().__init__(data)
        self.game = game
        self.carried_over = DEFAULT_CHOICES
        if deck_field:
            self.fields["deck"] = deck_field
        if game.standing_orders:
            self.fields["standing_order"] = _order_field(game, offers_usual=offers_usual_order)

    @classmethod
    def for_new_table(
        cls, table_form: TableForm, host: User, suggested_deck: str, data: QueryDict | None = None
    ) -> Self:
        """Builds the form for a table whose clock and options may still change."""
        game = table_form.game
        offered = decks_on_offer(host, game)
        field = NewTableDeckField(game.decks, offered, table_form) if game.decks else None
        form = cls(game, field, data, offers_usual_order=True)
        if any(deck.id == suggested_deck and not deck.problems for deck in offered):
            form.initial["deck"] = suggested_deck
        return form

    @classmethod
    def at(cls, table: Table, user: User | None, data: QueryDict | None = None) -> Self:
        """Builds the form for a table, filled in from the user's seat or their last match."""
        offered = decks_on_offer(user, table.game)
        seat = table.seat_of(user.pk) if user else None
        last = rematches.last_choices(table, user) if user and not seat else DEFAULT_CHOICES
        if last.deck and not _id_among(offered, last.deck):
            offered.insert(0, last.deck)
        decks = table.game.decks
        form = cls(table.game, DeckField(decks, offered, table.options) if decks else None, data)
        form.carried_over = last
        order = seat.standing_order if seat else last.standing_order
        form.initial = {"standing_order": order or default_order(table.game, table.clock)}
        if held := held_decks.deck_of(table, seat) if seat else last.deck:
            form.initial["deck"] = _id_among(offered, held)
        return form

    def deck_news(self) -> str:
        last = self.carried_over
        if last.deck is None:
            return ""
        return held_decks.news(self.game, last.replaced_deck_name, last.deck.name)

    def order_summary(self) -> str:
        """Describes the selected standing order, or the default at a table that is not live."""
        if order := _orders(self.game).get(self["standing_order"].value()):
            opening = _("Your standing order is “%(order)s”.")
        else:
            order = _usual(self.game, Clock.NONE)
            opening = _("Unless the table is live, your standing order is “%(order)s”.")
        heading = opening % {"order": _(order.label)}
        return format_html("<b>{}</b> {}", heading, _(order.description))

    def choices(self) -> SeatChoices:
        """What was chosen. In a rematch, whatever was left out is as it was last time."""
        last = self.carried_over
        deck = self.cleaned_data.get("deck") or last.deck
        order = self.cleaned_data.get("standing_order") or last.standing_order
        return (
            replace(last, standing_order=order) if deck == last.deck else SeatChoices(deck, order)
        )


def _id_among(offered: Sequence[DeckChoice], copy: DeckChoice) -> str:
    """Finds the deck that a seat copied. Returns "" if that deck has changed since."""
    return next((d.id for d in offered if (d.name, d.cards) == (copy.name, copy.cards)), "")


def _order_field(game: AnyGame, *, offers_usual: bool) -> forms.Field:
    choices = {o.key: choice_label(_(o.label), _(o.description)) for o in game.standing_orders}
    if offers_usual:
        live, slow = (_(_usual(game, clock).label) for clock in (Clock.LIVE, Clock.NONE))
        # Translators: Both are the names of standing orders.
        meaning = _("“%(live)s” at a live table, and “%(slow)s” at any other.")
        choices = {
            "": choice_label(_("The usual"), meaning % {"live": live, "slow": slow})
        } | choices
    return forms.ChoiceField(
        label=_("When you could answer another player’s move"),
        choices=choices,
        initial="",
        required=False,
        widget=forms.RadioSelect,
        help_text=_("This is your standing order. It is private, and you can change it."),
    )


def _orders(game: AnyGame) -> dict[str, StandingOrder]:
    return {order.key: order for order in game.standing_orders}


def _usual(game: AnyGame, clock: Clock) -> StandingOrder:
    return _orders(game)[default_order(game, clock)]
