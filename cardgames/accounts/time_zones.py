"""Validates and looks up time zones by name, and formats times in them."""

from datetime import UTC, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cardgames.common.i18n.dates import written

# Each call would otherwise open every file of the system's database of zones.
_known_names = cache(available_timezones)


def validate_time_zone(name: str) -> None:
    if name not in _known_names():
        raise ValidationError(_("Give a time zone by its name, such as Europe/London."))


def zone_named(name: str) -> tzinfo:
    """Returns the zone, or UTC if the name is empty or unknown on this machine."""
    try:
        return ZoneInfo(name) if name else UTC
    except ZoneInfoNotFoundError:
        return UTC


def local_time(moment: datetime, zone: tzinfo) -> str:
    """Formats a date and time in the zone, with the zone's name."""
    local = moment.astimezone(zone)
    return f"{written(local, 'LONG_DATE_AND_TIME_FORMAT')} {local:%Z}"
