"""The matches app's management commands."""
