"""The field in which a player picks a deck, and reads why a table refuses any of theirs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cardgames.decks.choices import DeckChoice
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

    While the options `may_change`, a deck that only they refuse can still be ticked. With
    `offers_chance`, the first choice is no deck, for which a starter is picked.
    """

    def __init__(
        self,
        decks: Decks,
        offered: Sequence[DeckChoice],
        options: Sequence[str],
        *,
        may_change: bool = False,
        offers_chance: bool = False,
    ) -> None:
        self.decks, self.options, self.may_change = decks, options, may_change
        self.offered = {deck.id: deck for deck in offered}
        pool = decks.pool()
        labels = [self._label(deck, pool) for deck in offered]
        labels.sort(key=lambda label: (bool(label.problem), bool(label.deck.problems)))
        closed = (each for each in labels if (each.deck.problems if may_change else each.problem))
        choices: list[tuple[str, Any]] = [("", None)] if offers_chance else []
        choices += [(label.deck.id, label) for label in labels]
        super().__init__(
            label=_("Your deck"),
            choices=choices,
            initial=choices[0][0],
            required=False,
            widget=DeckSelect({label.deck.id for label in closed}),
            error_messages={"invalid_choice": _("That deck is not on offer here. Pick another.")},
        )

    def clean(self, value: Any) -> DeckChoice | None:
        deck = self.offered.get(super().clean(value))
        if deck and (refusal := deck_refusal(self.decks, deck, self.options)):
            raise ValidationError(refusal)
        return deck

    def _label(self, deck: DeckChoice, pool: Sequence[PoolCard]) -> DeckLabel:
        held = (card for card in pool if card.id in deck.cards)
        return DeckLabel(
            deck,
            cover=max(held, key=lambda card: (card.size > 0, card.price or 0), default=None),
            problem=next(iter(self.decks.problems_at(deck.cards, self.options)), ""),
        )
