from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.decks.choices import DeckChoice
from cardgames.lobby.kits import Kit, decks_on_offer
from cardgames.lobby.models import Table, TableSeat
from cardgames.matches.clocks import Clock
from cardgames.matches.standing_orders import usual_order
from games.engine.game import AnyGame


def described(label: str, description: str) -> str:
    """The label of a choice, with a line of explanation under it."""
    return format_html("<b>{}</b><small>{}</small>", label, description)


def order_choices(game: AnyGame) -> dict[str, str]:
    return {o.key: described(_(o.label), _(o.description)) for o in game.standing_orders}


class DeckSelect(forms.RadioSelect):
    """Lists a deck that cannot be played, so that its reason shows, but does not offer it."""

    def __init__(self, decks: Sequence[DeckChoice]) -> None:
        super().__init__()
        self.unplayable = {deck.id for deck in decks if deck.problems}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["disabled"] = value in self.unplayable
        return option


class KitForm(forms.Form):
    """Asks only for what the game needs, which may be nothing."""

    def __init__(
        self,
        user: User | None,
        game: AnyGame,
        options: Sequence[str],
        data: QueryDict | None = None,
    ) -> None:
        super().__init__(data)
        self.game = game
        self.decks = {deck.id: deck for deck in decks_on_offer(user, game, options)}
        if self.decks:
            self.fields["deck"] = self._deck_field()
        if game.standing_orders:
            self.fields["standing_order"] = forms.ChoiceField(
                label=_("When you could answer another player’s move"),
                choices=order_choices(game),
                required=False,
                widget=forms.RadioSelect,
                help_text=_("This is your standing order. It is private, and you can change it."),
            )

    @classmethod
    def at(cls, table: Table, user: User | None, data: QueryDict | None = None) -> "KitForm":
        """Showing what the person has already brought to this table, or else the usual."""
        form = cls(user, table.game, table.options, data)
        form.initial["standing_order"] = usual_order(table.game, table.clock)
        for seat in table.seats.all():
            if user and seat.user_id == user.pk:
                form.initial.update(standing_order=seat.standing_order, deck=form._value(seat))
        return form

    def offer_usual_order(self) -> None:
        """For a table whose clock, and so whose usual order, is being chosen beside this form."""
        field = self.fields.get("standing_order")
        if isinstance(field, forms.ChoiceField):
            live, slow = (_(order.label) for order in self.game.standing_orders[:2])
            meaning = _("“%(live)s” at a live table, and “%(slow)s” at any other.")
            usual = described(_("The usual"), meaning % {"live": live, "slow": slow})
            field.choices, field.initial = {"": usual, **order_choices(self.game)}.items(), ""

    def order_in_words(self) -> str:
        """What the form's standing order does. If that hangs on the clock, the one that acts."""
        orders, chosen = self.game.standing_orders, self["standing_order"].value()
        order = next((order for order in orders if order.key == chosen), None)
        opening = _("Your standing order is “%(order)s”.")
        if order is None:
            order, opening = (
                orders[1],
                _("Unless the table is live, your standing order is “%(order)s”."),
            )
        return format_html(
            "<b>{}</b> {}", opening % {"order": _(order.label)}, _(order.description)
        )

    def kit(self) -> Kit:
        chosen = self.cleaned_data
        return Kit(self.decks.get(chosen.get("deck", "")), chosen.get("standing_order", ""))

    def _value(self, seat: TableSeat) -> str:
        same = (
            v for v, d in self.decks.items() if (d.name, [*d.cards]) == (seat.deck_name, seat.deck)
        )
        return next(same, "")

    def _deck_field(self) -> forms.ChoiceField:
        return forms.ChoiceField(
            label=_("Your deck"),
            choices={value: _deck_label(deck) for value, deck in self.decks.items()},
            initial=next(iter(self.decks)),
            required=False,
            widget=DeckSelect(list(self.decks.values())),
            error_messages={"invalid_choice": _("That deck is not on offer here. Pick another.")},
        )


class TableForm(forms.Form):
    """Its cleaned data are keyword arguments of `open_table`."""

    def __init__(self, game: AnyGame, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.fields["most_seats"] = _seats_field(game)
        self.fields["clock"] = _clock_field()
        self.fields["is_public"] = _public_field()
        self.fields["is_rated"] = _rated_field(game)
        if game.options:
            self.fields["options"] = forms.MultipleChoiceField(
                label=_("Options"),
                choices={o.key: described(_(o.label), _(o.description)) for o in game.options},
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def keep_by_link(self) -> None:
        """For a guest, who may not put a table on everyone's home page."""
        field = self.fields["is_public"]
        field.disabled = True
        field.help_text = _("A guest’s tables are by link. Add a password to open public ones.")

    def keep_unrated(self) -> None:
        """For a guest. Only the box is disabled, so that a tick is refused and not ignored."""
        field = self.fields["is_rated"]
        field.widget.attrs["disabled"] = True
        field.help_text = _("Guests cannot play rated matches. Add a password first.")


class ClockForm(forms.Form):
    """Draws the host's choice of clock on a table's page."""

    def __init__(self, table: Table) -> None:
        super().__init__(initial={"clock": table.clock})
        self.fields["clock"] = _clock_field()


def _seats_field(game: AnyGame) -> forms.Field:
    return forms.TypedChoiceField(
        label=_("Seats"),
        choices={count: str(count) for count in range(game.min_seats, game.max_seats + 1)},
        coerce=int,
        initial=game.min_seats,
        widget=forms.RadioSelect({"class": "choices-inline"}),
        help_text=_("You can start with fewer, or fill seats with bots."),
    )


def _clock_field() -> forms.Field:
    return forms.ChoiceField(
        label=_("Time for each turn"),
        choices={
            Clock.LIVE: _("Live: 60 s"),
            Clock.ONE_DAY: _("1 day"),
            Clock.THREE_DAYS: _("3 days"),
            Clock.SEVEN_DAYS: _("7 days"),
            Clock.NONE: _("No clock"),
        },
        initial=Clock.LIVE,
        widget=forms.RadioSelect({"class": "choices-inline"}),
        help_text=_("A bot plays a turn that you miss, and three missed in a row resign."),
    )


def _public_field() -> forms.Field:
    return forms.TypedChoiceField(
        label=_("Who can join"),
        choices={
            "no": described(_("By link"), _("Only people who are sent the link.")),
            "yes": described(_("Public"), _("Anyone on this site can join or watch.")),
        },
        coerce=lambda value: value == "yes",
        initial="no",
        widget=forms.RadioSelect,
    )


def _rated_field(game: AnyGame) -> forms.Field:
    meaning = _("The result changes everyone’s rating. No bots, guests or hints.")
    required = [
        _("Rated matches are always played with “%(option)s”.") % {"option": _(option.label)}
        for option in game.options
        if option.key in game.rated_options
    ]
    return forms.BooleanField(
        label=described(_("Rated"), meaning), required=False, help_text=" ".join(required)
    )


def _deck_label(deck: DeckChoice) -> str:
    if deck.problems:
        return described(deck.name, " ".join(deck.problems))
    return described(deck.name, _("A starter deck") if deck.is_starter else _("One of your own"))
