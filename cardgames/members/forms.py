from __future__ import annotations

from typing import TYPE_CHECKING

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.forms import reword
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


class LeavingForm(forms.Form):
    """Asks for the password, or of someone who has none, for a tick."""

    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )
    confirm = forms.BooleanField(
        label=_("I understand that this cannot be undone"),
        error_messages={"required": _("Tick the box to delete your account.")},
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.user = user
        reword(self.fields["password"], _("Your password"), _("To show that it is you."))
        del self.fields["confirm" if user.has_usable_password() else "password"]

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.user.check_password(password):
            raise forms.ValidationError(_("That is not your current password."))
        return password
