from __future__ import annotations

from typing import TYPE_CHECKING

from django import forms
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[User]
else:
    ModelForm = forms.ModelForm


class ProfileForm(ModelForm):
    class Meta:
        model = User
        fields = ["display_name"]
        help_texts = {
            "display_name": _("What others see, in any script. Leave it empty to go by your name.")
        }
        widgets = {"display_name": forms.TextInput({"autocomplete": "nickname", "dir": "auto"})}
