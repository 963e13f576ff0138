"""The fields in which an organiser gives a time, in their own zone."""

from datetime import UTC, datetime, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils import timezone
from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from cardgames.accounts.models import User
from cardgames.accounts.time_zones import validate_time_zone, zone_named

YEARS = range(2000, 3000)
START = pgettext_lazy("when a tournament begins", "Start")


class WallClockField(forms.Field):
    """Reads a date and time as a clock in one zone shows it.

    A time that the zone skips is refused. One that it has twice is taken to be the first.
    """

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")

    def __init__(self, zone_name: str, **kwargs: Any) -> None:
        self.zone = zone_named(zone_name)
        help_text = _("In your time zone, %(zone)s.")
        super().__init__(help_text=help_text % {"zone": self.zone}, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return timezone.make_naive(value, self.zone) if isinstance(value, datetime) else value

    def to_python(self, value: Any) -> datetime | None:
        if not value:
            return None
        shown = _parse(value)
        moment = shown.replace(tzinfo=self.zone).astimezone(UTC)
        if timezone.make_naive(moment, self.zone) != shown:
            message = _("The clocks go forward in %(zone)s then, and skip that time. Pick another.")
            raise ValidationError(message % {"zone": self.zone})
        return moment


class ZonedForm(forms.Form):
    """Sends back the zone that its times were shown in, in case the stored one changes since."""

    zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, user: User, data: QueryDict | None = None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.zone_name = _known_zone(data.get("zone", "") if data else "") or str(user.zone)
        self.initial["zone"] = self.zone_name


def round_time_after(notice: timedelta, zone_name: str) -> datetime:
    """The next five-minute mark that gives this notice, or noon if it is days away."""
    moment = (timezone.now() + notice).astimezone(zone_named(zone_name))
    if notice >= timedelta(days=1):
        return moment.replace(hour=12, minute=0, second=0, microsecond=0)
    to_next_mark = timedelta(minutes=-moment.minute % 5)
    return moment.astimezone(UTC).replace(second=0, microsecond=0) + to_next_mark


def _parse(text: str) -> datetime:
    try:
        shown = parse_datetime(text)
    except ValueError:
        shown = None
    if shown is None or shown.tzinfo or shown.year not in YEARS:
        raise ValidationError(_("Give a date and a time."))
    return shown


def _known_zone(name: str) -> str:
    try:
        validate_time_zone(name)
    except ValidationError:
        return ""
    return name
