"""Has Django name the zone of every time that it prints, as in the admin's lists."""

DATETIME_FORMAT = "j M Y, H:i T"
