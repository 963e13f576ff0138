"""Management commands for decks."""
