"""People's time zones, which are stored by name."""

from datetime import UTC, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from django.core.exceptions import ValidationError
from django.utils.formats import date_format
from django.utils.translation import gettext as _

# Each call would otherwise open every file of the system's database of zones.
_known_names = cache(available_timezones)


def validate_time_zone(name: str) -> None:
    if name not in _known_names():
        raise ValidationError(_("Give a time zone by its name, such as Europe/London."))


def zone_named(name: str) -> tzinfo:
    """UTC for no name, and for one that this machine does not know."""
    try:
        return ZoneInfo(name) if name else UTC
    except ZoneInfoNotFoundError:
        return UTC


def local_time(moment: datetime, zone: tzinfo) -> str:
    """A date and time in words, which name the zone."""
    return date_format(moment.astimezone(zone), "j F Y, H:i T")
