"""Date and time formats for Korean."""
