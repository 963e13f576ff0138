"""The forms for notice preferences, for a webhook, and for requesting a password reset."""

from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.accounts.forms import reword
from cardgames.common.refusals import Refused
from cardgames.notifications import preferences
from cardgames.notifications.kinds import Group, declared
from cardgames.notifications.mail import verification
from cardgames.notifications.models import Way
from cardgames.notifications.recipients import Recipient
from cardgames.notifications.webhooks import addresses

HOURS = ("has_quiet_hours", "quiet_from", "quiet_until")


def _time_input() -> forms.TimeInput:
    return forms.TimeInput({"type": "time"}, format="%H:%M")


class PreferencesForm(forms.Form):
    """Edits quiet hours, and the ways for each kind of notice in a field named by its key."""

    has_quiet_hours = forms.BooleanField(label=_("Hold notices at night"), required=False)
    quiet_from = forms.TimeField(
        label=pgettext_lazy("start of quiet hours", "From"), widget=_time_input()
    )
    quiet_until = forms.TimeField(
        label=pgettext_lazy("end of quiet hours", "Until"), widget=_time_input()
    )

    def __init__(self, recipient: Recipient, data: QueryDict | None) -> None:
        self.user, self.ways = recipient.user, recipient.possible_ways
        super().__init__(
            data, initial={name: getattr(recipient.preferences, name) for name in HOURS}
        )
        self.kinds = {
            key: kind
            for key, kind in declared().items()
            if recipient.user.is_staff or not kind.is_for_staff
        }
        for key, kind in self.kinds.items():
            self.fields[key] = forms.MultipleChoiceField(
                label=kind.label,
                choices=Way.choices,
                initial=recipient.ways_for(kind),
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def groups(self) -> list[tuple[Group, list[forms.BoundField]]]:
        kinds = sorted(self.kinds.values(), key=lambda kind: kind.rank)
        return [
            (group, fields)
            for group in Group
            if (fields := [self[kind.key] for kind in kinds if kind.group == group])
        ]

    def clean(self) -> dict[str, Any]:
        is_wanted, start, end = map(self.cleaned_data.get, HOURS)
        if is_wanted and start is not None and start == end:
            self.add_error("quiet_until", _("Choose a time that is not the same as the start."))
        return self.cleaned_data

    def save(self) -> None:
        hours = {name: self.cleaned_data[name] for name in HOURS}
        preferences.update(
            self.user, ways={key: self._ways_for(key) for key in self.kinds}, **hours
        )

    def _ways_for(self, key: str) -> list[str]:
        """Returns the ticked ways. One that the page did not offer keeps its earlier setting."""
        chosen, before = self.cleaned_data[key], self.fields[key].initial
        return [way.value for way in Way if way in (chosen if way in self.ways else before)]


class SecretUrlInput(forms.TextInput):
    """Never draws its value again. A password's field would be filled with the site's password."""

    def format_value(self, value: Any) -> None:
        return None


class WebhookForm(forms.Form):
    address = forms.CharField(
        label=_("The webhook’s address"),
        help_text=_("It is a secret, so it is never shown again."),
        widget=SecretUrlInput(
            {
                "inputmode": "url",
                "autocomplete": "off",
                "autocapitalize": "none",
                "spellcheck": "false",
                "dir": "ltr",
                "data-secret": True,
            }
        ),
    )

    def clean_address(self) -> addresses.Address:
        try:
            return addresses.parse(self.cleaned_data["address"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    """Queues reset mail in the outbox, so no delay or error reveals that an address is known."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reword(self.fields["email"], _("E-mail"))

    def save(self, request: HttpRequest) -> None:
        # allauth's own list, `self.users`, includes unconfirmed addresses.
        verification.queue_reset_links(self.cleaned_data["email"])
