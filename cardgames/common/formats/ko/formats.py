"""A time of day has 24 hours, and names its zone."""

DATETIME_FORMAT = "Y년 n월 j일 H:i T"
DAY_AND_TIME_FORMAT = "n월 j일 H:i"
LONG_DATE_AND_TIME_FORMAT = "Y년 n월 j일 H:i"
WEEKDAY_AND_DAY_FORMAT = "n월 j일 l"
WEEKDAY_AND_DATE_FORMAT = "Y년 n월 j일 (D)"
