"""The `check_deck` command."""
