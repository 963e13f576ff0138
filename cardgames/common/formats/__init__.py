"""Overrides of Django's date and time formats, by language (`FORMAT_MODULE_PATH`)."""
