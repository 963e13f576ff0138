"""The forms of an organiser's acts."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.tournaments.formats.rows import Result
from cardgames.tournaments.forms.start_time import WallClockField, ZonedForm
from cardgames.tournaments.models import MAX_REASON_LENGTH, Entry, PairingSeat, Tournament
from cardgames.tournaments.page.wording import RESULTS
from games.engine.text.bidi import isolate_ltr

FORFEIT = "forfeit"


class TimeForm(ZonedForm):
    """Asks for a new start, or a later deadline."""

    def __init__(self, user: User, label: str, shown: datetime, data: QueryDict | None) -> None:
        super().__init__(user, data)
        self.fields["time"] = WallClockField(self.zone_name, label=label, initial=shown)


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason, if you want to give one"),
        max_length=MAX_REASON_LENGTH,
        required=False,
        help_text=_("Everyone who can see the tournament can read it."),
    )


class EntrantField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Any) -> str:
        return isolate_ltr(f"{obj.user} (@{obj.user.isolated_name})")


class WithdrawalForm(ReasonForm):
    entry = EntrantField(Entry.objects.none(), label=_("Player"), empty_label=_("Choose one"))
    field_order = ("entry", "reason")

    def __init__(self, tournament: Tournament, data: QueryDict | None) -> None:
        super().__init__(data, auto_id="withdrawal_%s")
        entries = tournament.entries.filter(user__is_active=True).exclude(
            withdrawal=Entry.Withdrawal.ORGANISER
        )
        field = self.fields["entry"]
        assert isinstance(field, EntrantField)
        field.queryset = entries.select_related("user").defer("deck").order_by("user__username")


class CorrectionForm(ReasonForm):
    """Has a place for each seat, and needs a reason."""

    def __init__(self, seats: Sequence[PairingSeat], data: QueryDict | None) -> None:
        super().__init__(data)
        places = {
            str(place): gettext("Place %(number)d") % {"number": place}
            for place in range(1, len(seats) + 1)
        }
        self.place_names = [f"place_{seat.number}" for seat in seats]
        for name, seat in zip(self.place_names, seats, strict=True):
            self.fields[name] = forms.ChoiceField(
                label=str(seat.entry.user),
                choices=places | ({FORFEIT: RESULTS[Result.FORFEIT]} if seat.forfeit else {}),
                initial=seat.place or FORFEIT,
            )
        self.fields["reason"].required = True
        self.fields["reason"].label = gettext("Reason")
        self.order_fields(self.place_names)

    def places(self) -> tuple[int | None, ...]:
        chosen = (self.cleaned_data[name] for name in self.place_names)
        return tuple(None if place == FORFEIT else int(place) for place in chosen)
