"""allauth's forms, with its field names, in our words and with one box for a new password."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from allauth.account import forms as allauth
from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.accounts.sanctions import login_name

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PASSWORD_RULES = _("At least 8 characters, and hard to guess. A few odd words work well.")
# Phones would otherwise capitalise and "correct" what is typed.
AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class RevealablePasswordInput(forms.PasswordInput):
    template_name = "accounts/password_input.html"


def reword(field: forms.Field, label: StrOrPromise, help_text: StrOrPromise = "") -> None:
    field.label, field.help_text = label, help_text
    field.widget.attrs.pop("placeholder", None)
    field.widget.attrs.update(AS_TYPED)
    if isinstance(field.widget, forms.PasswordInput):
        field.widget = RevealablePasswordInput(field.widget.attrs)


def ask_new_password_once(form: forms.Form, label: StrOrPromise) -> None:
    """Drops allauth's second box, unless the post has one: then the two must still agree."""
    reword(form.fields["password1"], label, PASSWORD_RULES)
    if "password2" not in form.data:
        del form.fields["password2"]


def email_purpose() -> StrOrPromise:
    if settings.MAIL_ENABLED:
        return _("To hear of your turns, or reset your password. Other players never see it.")
    return _("This site sends no mail at present. Other players never see it.")


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    field_order = ["username", "password1", "password2", "email"]
    link_token = ""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name_rules = _("What your friends will see. Letters and digits, with no spaces.")
        reword(self.fields["username"], _("Name"), name_rules)
        reword(self.fields["email"], _("E-mail (optional)"), email_purpose())
        ask_new_password_once(self, _("Password"))
        # Finding a free name may take a few tries, and the page is never cached.
        self.fields["password1"].widget.render_value = True


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reword(self.fields["login"], _("Name"))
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


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reword(self.fields["email"], _("E-mail"))


class ResetPasswordKeyForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        ask_new_password_once(self, _("New password"))


class EmailForm(forms.Form):
    """Asks for the password, because whoever sets the address can reset it."""

    email = forms.EmailField(
        max_length=254, required=False, widget=forms.EmailInput({"autocomplete": "email"})
    )
    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, initial={"email": user.email})
        self.user = user
        reword(self.fields["email"], _("E-mail (optional)"), email_purpose())
        reword(self.fields["password"], _("Your password"), _("To show that it is you."))

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.user.check_password(password):
            raise forms.ValidationError(_("That is not your current password."))
        return password
