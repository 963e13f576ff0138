from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.game import AnyGame


def described(label: str, description: str) -> str:
    """The label of a choice, with a line of explanation under it."""
    return format_html("<b>{}</b><small>{}</small>", label, description)


class TableForm(forms.Form):
    """Its cleaned data are the keyword arguments of `open_table`."""

    most_seats = forms.TypedChoiceField(
        label=gettext_lazy("Seats"),
        coerce=int,
        widget=forms.RadioSelect({"class": "choices-inline"}),
        help_text=gettext_lazy("You can start with fewer, or fill seats with bots."),
    )
    is_public = forms.TypedChoiceField(
        label=gettext_lazy("Who can join"),
        coerce=lambda value: value == "yes",
        initial="no",
        widget=forms.RadioSelect,
    )
    options = forms.MultipleChoiceField(
        label=gettext_lazy("Options"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, game: AnyGame, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"most_seats": game.min_seats})
        seat_counts = range(game.min_seats, game.max_seats + 1)
        self._offer("most_seats", {str(count): str(count) for count in seat_counts})
        self._offer(
            "is_public",
            {
                "no": described(_("By link"), _("Only people who are sent the link.")),
                "yes": described(_("Public"), _("Anyone on this site can join or watch.")),
            },
        )
        self._offer(
            "options", {o.key: described(_(o.label), _(o.description)) for o in game.options}
        )

    def _offer(self, name: str, choices: dict[str, str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices.items()
        if not choices:
            del self.fields[name]
