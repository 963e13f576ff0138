"""Date and time formats for Russian."""
