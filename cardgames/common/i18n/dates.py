"""Writes dates in the active language, in the formats that Django has no name for."""

from datetime import date

from django.utils.formats import date_format, get_format

# The nearest of Django's, for a language whose module in `formats/` does not have one of ours.
NEAREST = {
    "DAY_AND_TIME_FORMAT": "SHORT_DATETIME_FORMAT",
    "LONG_DATE_FORMAT": "DATE_FORMAT",
    "LONG_DATE_AND_TIME_FORMAT": "DATETIME_FORMAT",
    "WEEKDAY_AND_DAY_FORMAT": "MONTH_DAY_FORMAT",
    "WEEKDAY_AND_DATE_FORMAT": "DATE_FORMAT",
}


def written(value: date, format_name: str) -> str:
    """Takes the name of one of our formats, or of Django's."""
    is_defined = get_format(format_name) != format_name
    return date_format(value, format_name if is_defined else NEAREST[format_name])
