"""The field in which a player picks a deck, and reads why a table refuses any of theirs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cardgames.decks.choices import DeckChoice
from cardgames.lobby.forms.table import TableForm
from cardgames.lobby.tables.seat_choices import deck_refusal
from games.engine.decks import Decks, PoolCard


@dataclass(frozen=True)
class DeckLabel:
    """What `lobby/deck_field.html` shows of one deck."""

    deck: DeckChoice
    cover: PoolCard | None
    """Its dearest card that has a size."""
    problem: str
    """Why this table refuses it."""
    is_too_dear: bool
    """Whether it is legal but over the price limit, so that only a free table takes it."""

    @property
    def about(self) -> str:
        deck = self.deck
        if deck.is_starter:
            return deck.plan or _("A starter deck")
        if deck.price is None:
            return _("The deck of your last match") if deck.is_last_played else _("One of your own")
        if deck.is_last_played:
            return _("The deck of your last match · price %(price)d") % {"price": deck.price}
        return _("Your own · price %(price)d") % {"price": deck.price}


class DeckSelect(forms.RadioSelect):
    """Shows these decks as disabled options, so that the player can read why."""

    def __init__(self, disabled: set[str]) -> None:
        super().__init__()
        self.disabled = disabled

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["disabled"] = value in self.disabled
        return option


class DeckField(forms.ChoiceField):
    """Lists the decks that a table with these options takes, and then those that it refuses.

    With `offers_chance`, the first choice is no deck, for which a starter is picked.
    """

    def __init__(
        self,
        decks: Decks,
        offered: Sequence[DeckChoice],
        options: Sequence[str],
        *,
        offers_chance: bool = False,
    ) -> None:
        self.decks, self.options = decks, options
        self.offered = {deck.id: deck for deck in offered}
        pool = decks.pool()
        labels = [self._label(deck, pool) for deck in offered]
        labels.sort(
            key=lambda each: (bool(each.problem), bool(each.deck.problems), each.is_too_dear)
        )
        choices: list[tuple[str, Any]] = [("", None)] if offers_chance else []
        choices += [(label.deck.id, label) for label in labels]
        super().__init__(
            label=_("Your deck"),
            choices=choices,
            initial=choices[0][0],
            required=False,
            widget=DeckSelect({label.deck.id for label in labels if label.problem}),
            error_messages={"invalid_choice": _("That deck is not on offer here. Pick another.")},
        )

    def clean(self, value: Any) -> DeckChoice | None:
        deck = self.offered.get(super().clean(value))
        if deck and (refusal := self.refusal(deck)):
            raise ValidationError(refusal)
        return deck

    def refusal(self, deck: DeckChoice) -> str:
        return deck_refusal(self.decks, deck, self.options)

    def _label(self, deck: DeckChoice, pool: Sequence[PoolCard]) -> DeckLabel:
        held = (card for card in pool if card.id in deck.cards)
        limit = self.decks.price_limit()
        return DeckLabel(
            deck,
            cover=max(held, key=lambda card: (card.size > 0, card.price or 0), default=None),
            problem=next(iter(self.decks.problems_at(deck.cards, self.options)), ""),
            is_too_dear=not deck.problems and limit is not None and (deck.price or 0) > limit,
        )


class NewTableDeckField(DeckField):
    """Offers every legal deck, since the table's options may change until the form is sent."""

    def __init__(self, decks: Decks, offered: Sequence[DeckChoice], table_form: TableForm) -> None:
        super().__init__(decks, offered, options=())
        self.table_form = table_form

    def refusal(self, deck: DeckChoice) -> str:
        refusal = deck_refusal(self.decks, deck, self.table_form.table_options())
        if refusal and not deck.problems:
            return f"{refusal} {self.table_form.how_to_allow(self.decks, deck.cards)}"
        return refusal
