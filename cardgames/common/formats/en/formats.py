"""British dates. A time of day has 24 hours, and names its zone."""

from django.conf.locale.en_GB.formats import *  # type: ignore[import-untyped]  # noqa: F403

DATETIME_FORMAT = "j M Y, H:i T"
DAY_AND_TIME_FORMAT = "j M, H:i"
LONG_DATE_FORMAT = "j F Y"
LONG_DATE_AND_TIME_FORMAT = "j F Y, H:i"
WEEKDAY_AND_DAY_FORMAT = "l j F"
WEEKDAY_AND_DATE_FORMAT = "D j M Y"
