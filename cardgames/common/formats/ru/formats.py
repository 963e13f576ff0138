"""A month after a day is in the genitive, which is `E`. A time of day names its zone."""

DATE_FORMAT = "j E Y"
DATETIME_FORMAT = "j E Y, H:i T"
MONTH_DAY_FORMAT = "j E"
DAY_AND_TIME_FORMAT = "j E, H:i"
WEEKDAY_AND_DAY_FORMAT = "j E (D)"
WEEKDAY_AND_DATE_FORMAT = "D, j E Y"
YEAR_MONTH_FORMAT = "b Y"
