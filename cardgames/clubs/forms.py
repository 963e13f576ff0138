"""The form that names a club."""

from django import forms
from django.utils.translation import gettext_lazy as _

from cardgames.clubs.models import MAX_NAME_LENGTH


class NameForm(forms.Form):
    """Takes the text as typed. `names.clean_name` judges it, under its author's lock."""

    name = forms.CharField(
        label=_("The club’s name"),
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "off", "dir": "auto", "enterkeyhint": "go"}),
        error_messages={"required": _("Give the club a name.")},
    )
