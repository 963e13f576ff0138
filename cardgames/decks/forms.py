"""The forms for naming a deck, importing a list and filtering the card pool."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext_lazy

from cardgames.common.refusals import Refused
from cardgames.decks import edit, files
from cardgames.decks.models import MAX_NAME_LENGTH
from games.engine.decks import Decks


class NameForm(forms.Form):
    name = forms.CharField(
        label=pgettext_lazy("of a deck", "Name"),
        max_length=MAX_NAME_LENGTH,
        error_messages={
            "required": _("A deck needs a name."),
            "max_length": ngettext_lazy(
                "A deck’s name can have at most %(limit_value)d character.",
                "A deck’s name can have at most %(limit_value)d characters.",
                "limit_value",
            ),
        },
    )

    def clean_name(self) -> str:
        if name := edit.tidy_name(self.cleaned_data["name"]):
            return name
        raise forms.ValidationError(self.fields["name"].error_messages["required"])


class ListForm(forms.Form):
    """A deck list, pasted or uploaded. `cleaned_data["text"]` holds it either way."""

    doubt_about_file = ""

    text = forms.CharField(
        label=_("Paste a list"),
        required=False,
        # Blank lines at the top count towards the line numbers in messages.
        strip=False,
        widget=forms.Textarea({"rows": 12, "spellcheck": "false", "autocapitalize": "off"}),
    )
    file = forms.FileField(
        label=_("Or upload one"),
        required=False,
        help_text=_("A text or CSV file. It is read in place of the text above."),
    )
    name = forms.CharField(
        label=_("Name of the deck"),
        required=False,
        max_length=MAX_NAME_LENGTH,
        help_text=_("Leave it empty to use the list’s title."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        limit = {"data-most-bytes": files.MAX_LIST_BYTES, "data-too-large": files.too_large()}
        self.fields["text"].widget.attrs |= limit

    def clean(self) -> dict[str, Any]:
        if upload := self.cleaned_data.get("file"):
            try:
                text, self.doubt_about_file = files.read_text(upload)
                self._show(text)
            except Refused as refusal:
                self.add_error("file", str(refusal))
        return self.cleaned_data

    def _show(self, text: str) -> None:
        """Copies an uploaded file's text into the text box, where its errors can be corrected."""
        self.cleaned_data["text"] = text
        self.data = {**dict(self.data.items()), "text": text}


class FilterForm(forms.Form):
    """Filters and sorts the card pool. Invalid values are ignored."""

    q = forms.CharField(required=False)
    held = forms.BooleanField(required=False)
    fits = forms.BooleanField(required=False)

    def __init__(self, decks: Decks, data: QueryDict) -> None:
        super().__init__(data)
        size = {"size": decks.size_label()}
        orders = [
            # Translators: "size" names what the cards are sorted by, such as "Mass".
            ("", _("%(size)s, largest first") % size),
            ("smallest", _("%(size)s, smallest first") % size),
            ("name", _("Name, A to Z")),
        ]
        if decks.price_limit() is not None:
            orders += [
                ("dearest", _("Price, highest first")),
                ("cheapest", _("Price, lowest first")),
            ]
        kinds = [(kind.key, kind.label) for kind in decks.kinds()]
        self.fields["order"] = forms.ChoiceField(choices=orders, required=False)
        self.fields["kind"] = forms.ChoiceField(choices=kinds, required=False)
        self.full_clean()
