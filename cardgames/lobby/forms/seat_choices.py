"""The form in which a player picks a deck and a standing order for their seat."""

from collections.abc import Sequence
from typing import Any, Self

from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.decks.choices import DeckChoice
from cardgames.lobby.forms.table import choice_label
from cardgames.lobby.models import Table, TableSeat
from cardgames.lobby.tables.seat_choices import SeatChoices, decks_on_offer
from cardgames.matches.standing_orders import default_order
from cardgames.matches.timing.clocks import Clock
from games.engine.bidi import isolate
from games.engine.game import AnyGame, StandingOrder


class DeckSelect(forms.RadioSelect):
    """Shows an unplayable deck as a disabled option, so that the player can read why."""

    def __init__(self, decks: Sequence[DeckChoice]) -> None:
        super().__init__()
        self.unplayable = {deck.id for deck in decks if deck.problems}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["disabled"] = value in self.unplayable
        return option


class SeatChoicesForm(forms.Form):
    """Has a deck field and a standing order field, each only if the game needs it."""

    def __init__(
        self, user: User | None, game: AnyGame, table: Table | None, data: QueryDict | None = None
    ) -> None:
        """`table` is `None` while a table is being opened, when its clock is not yet known."""
        super().__init__(data)
        self.game = game
        offered = decks_on_offer(user, game, table.options if table else ())
        self.decks = {deck.id: deck for deck in offered}
        if offered:
            self.fields["deck"] = _deck_field(offered)
        if game.standing_orders:
            self.fields["standing_order"] = _order_field(game, offers_usual=table is None)

    @classmethod
    def at(cls, table: Table, user: User | None, data: QueryDict | None = None) -> Self:
        """Builds the form for a table, filled in from the user's seat or else with defaults."""
        form = cls(user, table.game, table, data)
        if user and (seat := table.seat_of(user.pk)):
            form.initial = {"standing_order": seat.standing_order, "deck": form._deck_id(seat)}
        else:
            form.initial = {"standing_order": default_order(table.game, table.clock)}
        return form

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
        chosen = self.cleaned_data
        return SeatChoices(self.decks.get(chosen.get("deck", "")), chosen.get("standing_order", ""))

    def _deck_id(self, seat: TableSeat) -> str:
        """Finds the deck that the seat copied. Returns "" if that deck has changed since."""
        brought = (seat.deck_name, tuple(seat.deck))
        return next((d.id for d in self.decks.values() if (d.name, d.cards) == brought), "")


def _deck_field(decks: Sequence[DeckChoice]) -> forms.Field:
    return forms.ChoiceField(
        label=_("Your deck"),
        choices={
            deck.id: choice_label(isolate(deck.name), _deck_description(deck)) for deck in decks
        },
        initial=decks[0].id,
        required=False,
        widget=DeckSelect(decks),
        error_messages={"invalid_choice": _("That deck is not on offer here. Pick another.")},
    )


def _deck_description(deck: DeckChoice) -> str:
    if deck.problems:
        return " ".join(deck.problems)
    return _("A starter deck") if deck.is_starter else _("One of your own")


def _order_field(game: AnyGame, *, offers_usual: bool) -> forms.Field:
    choices = {o.key: choice_label(_(o.label), _(o.description)) for o in game.standing_orders}
    if offers_usual:
        live, slow = (_(_usual(game, clock).label) for clock in (Clock.LIVE, Clock.NONE))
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
