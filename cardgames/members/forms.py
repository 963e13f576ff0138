"""The forms for a person's settings, searching for people, vacations and deleting an account."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from cardgames.accounts.forms import ComposedCharField, PasswordCheckForm
from cardgames.accounts.models import User
from cardgames.accounts.names import MAX_DISPLAY_NAME_LENGTH
from cardgames.members.vacations import VACATION_DAYS_A_YEAR


class ProfileForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ["display_name"]
        field_classes = {"display_name": ComposedCharField}
        help_texts = {
            "display_name": _("What others see, in any script. Leave it empty to go by your name.")
        }
        widgets = {"display_name": forms.TextInput({"autocomplete": "nickname", "dir": "auto"})}

    def save(self, commit: bool = True) -> User:
        # Writing every field would undo a sanction that came since the row was read.
        self.instance.save(update_fields=self.Meta.fields)
        return self.instance


class StagingSpeedForm(forms.Form):
    staging_speed = forms.TypedChoiceField(choices=User.StagingSpeed.choices, coerce=int)


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Find someone by name"),
        max_length=MAX_DISPLAY_NAME_LENGTH,
        required=False,
        widget=forms.SearchInput({"autocapitalize": "none", "autocomplete": "off", "dir": "auto"}),
    )


class VacationForm(forms.Form):
    days = forms.IntegerField(
        label=_("Days away"),
        min_value=1,
        max_value=VACATION_DAYS_A_YEAR,
        help_text=_("It ends by itself. Come back early and you keep the rest."),
        error_messages={
            "min_value": _("A vacation lasts at least a day."),
            "max_value": ngettext_lazy(
                "A vacation lasts at most %(limit_value)s day.",
                "A vacation lasts at most %(limit_value)s days.",
                "limit_value",
            ),
        },
    )


class DeleteAccountForm(PasswordCheckForm):
    """Confirms deletion with the password, or with a checkbox if the account has none."""

    confirm = forms.BooleanField(
        label=_("I understand that this cannot be undone"),
        error_messages={"required": _("Tick the box to delete your account.")},
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(user, data)
        del self.fields["confirm" if user.has_usable_password() else "password"]
