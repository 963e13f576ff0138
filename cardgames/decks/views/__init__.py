"""The views for listing, building, trying, importing and exporting decks."""
