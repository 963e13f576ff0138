"""The account forms. Those from allauth are reworded, and ask for a new password only once.

Their field names stay allauth's.
"""

from __future__ import annotations

import unicodedata
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from allauth.account import forms as allauth
from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.accounts import names
from cardgames.accounts.models import User
from cardgames.accounts.sanctions import login_name

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PASSWORD_RULES = _("At least 8 characters, and hard to guess. A few odd words work well.")
NAME_NEEDED = _("Type a name for the others to call you.")
# Phones would otherwise capitalise and "correct" what is typed.
AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class RevealablePasswordInput(forms.PasswordInput):
    template_name = "accounts/password_input.html"


class NameField(forms.CharField):
    """Normalises a name before it is measured. Decomposed Hangul is up to three times as long."""

    def __init__(self) -> None:
        widget = forms.TextInput({"autocomplete": "username", "dir": "auto"})
        super().__init__(max_length=names.MAX_NAME_LENGTH, widget=widget)

    def to_python(self, value: Any) -> str:
        return names.normalise_name(super().to_python(value) or "")


class ComposedCharField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return unicodedata.normalize("NFC", super().to_python(value) or "")


def reword(field: forms.Field, label: StrOrPromise, help_text: StrOrPromise = "") -> None:
    """Sets a field's label and help, turns off autocorrection, and lets a password be revealed."""
    field.label, field.help_text = label, help_text
    field.widget.attrs.pop("placeholder", None)
    field.widget.attrs.update(AS_TYPED)
    if isinstance(field.widget, forms.PasswordInput):
        field.widget = RevealablePasswordInput(field.widget.attrs)


def ask_new_password_once(form: forms.Form, label: StrOrPromise) -> None:
    """Removes the confirmation field, unless the POST includes it: then the two must match."""
    reword(form.fields["password1"], label, PASSWORD_RULES)
    if "password2" not in form.data:
        del form.fields["password2"]


def email_purpose() -> StrOrPromise:
    if settings.MAIL_ENABLED:
        return _(
            "To hear of your turns, or reset your password, once you confirm it. "
            "Other players never see it."
        )
    return _("This site sends no mail at present. Other players never see it.")


def reword_signup_fields(form: forms.Form, name_rules: StrOrPromise) -> None:
    reword(form.fields["username"], pgettext_lazy("of a person", "Name"), name_rules)
    reword(form.fields["email"], _("E-mail (optional)"), email_purpose())
    ask_new_password_once(form, _("Password"))
    # Keep the password after an error: a free name may take a few tries, and the page is never
    # cached.
    form.fields["password1"].widget.render_value = True


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    field_order = ["username", "password1", "password2", "email"]
    link_token = ""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = NameField()
        reword_signup_fields(
            self, _("What your friends will see. Letters and digits, with no spaces.")
        )


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"] = NameField()
        reword(self.fields["login"], pgettext_lazy("of a person", "Name"))
        reword(self.fields["password"], _("Password"))

    def clean_login(self) -> str:
        name: str = super().clean_login()
        if "@" in name:
            raise forms.ValidationError(_("Log in with your name, not your e-mail address."))
        return login_name(name)


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reword(self.fields["oldpassword"], _("Current password"))
        ask_new_password_once(self, _("New password"))


class ResetPasswordKeyForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        ask_new_password_once(self, _("New password"))


class PasswordCheckForm(forms.Form):
    """Asks for the current password, in case someone else is at an unattended browser."""

    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.user = user
        reword(self.fields["password"], _("Your password"), _("To show that it is you."))

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.user.check_password(password):
            raise forms.ValidationError(_("That is not your current password."))
        return password


class EmailForm(PasswordCheckForm):
    """Changes the e-mail address. It needs the password, since the address can reset it."""

    field_order = ["email", "password"]
    email = forms.EmailField(
        max_length=254, required=False, widget=forms.EmailInput({"autocomplete": "email"})
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(user, data)
        self.initial["email"] = user.email
        reword(self.fields["email"], _("E-mail (optional)"), email_purpose())


class GuestForm(forms.Form):
    name = ComposedCharField(
        label=_("Your name"),
        max_length=names.MAX_DISPLAY_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto", "enterkeyhint": "go"}),
        error_messages={"required": NAME_NEEDED},
    )

    def clean_name(self) -> str:
        name = names.tidy_display_name(self.cleaned_data["name"])
        if not name:
            raise forms.ValidationError(NAME_NEEDED)
        User(is_guest=True).refuse_imitation(name)
        return name


class MembershipForm(forms.Form):
    """Turns a guest into a member. It replaces the sign-up form, and has the same fields."""

    username = NameField()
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
        reword_signup_fields(self, _("To log in with. Letters and digits, with no spaces."))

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
