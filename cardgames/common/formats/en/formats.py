"""Adds the time zone to Django's default format for times, which the admin's lists use."""

DATETIME_FORMAT = "j M Y, H:i T"
