"""A guest's name, and the name and password that make them a member."""

from contextlib import suppress

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from cardgames.accounts import names
from cardgames.accounts.forms import ask_new_password_once, email_purpose, reword
from cardgames.accounts.models import User

NAME_NEEDED = _("Type a name for the others to call you.")


class GuestForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        max_length=names.MAX_DISPLAY_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto", "enterkeyhint": "go"}),
        error_messages={"required": NAME_NEEDED},
    )

    def clean_name(self) -> str:
        name = names.tidy_display_name(self.cleaned_data["name"])
        if not name:
            raise forms.ValidationError(NAME_NEEDED)
        # Normalising can make a text longer.
        self.fields["name"].run_validators(name)
        User(is_guest=True).refuse_imitation(name)
        return name


class MembershipForm(forms.Form):
    """Has the fields of the sign-up form, in whose place a guest finds it."""

    username = forms.CharField(
        max_length=names.MAX_NAME_LENGTH, widget=forms.TextInput({"autocomplete": "username"})
    )
    password1 = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "new-password"})
    )
    password2 = forms.CharField(label=_("Password again"), strip=False, widget=forms.PasswordInput)
    email = forms.EmailField(
        max_length=254, required=False, widget=forms.EmailInput({"autocomplete": "email"})
    )

    def __init__(self, guest: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.guest = guest
        with suppress(forms.ValidationError):
            self.initial["username"] = self._available(guest.display_name)
        name_rules = _("To log in with. Letters and digits, with no spaces.")
        reword(self.fields["username"], _("Name"), name_rules)
        reword(self.fields["email"], _("E-mail (optional)"), email_purpose())
        ask_new_password_once(self, _("Password"))
        self.fields["password1"].widget.render_value = True

    def clean_username(self) -> str:
        return self._available(self.cleaned_data["username"])

    def clean(self) -> None:
        typed = self.cleaned_data
        if not (password := typed.get("password1")):
            return
        if typed.get("password2", password) != password:
            self.add_error("password2", _("The two passwords differ."))
        member = User(username=typed.get("username", ""), email=typed.get("email", ""))
        try:
            validate_password(password, member)
        except forms.ValidationError as error:
            self.add_error("password1", error)

    def _available(self, name: str) -> str:
        names.validate_name(name)
        User(pk=self.guest.pk).refuse_imitation(name)
        return name
