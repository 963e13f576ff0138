"""The views for listing, building, importing and exporting decks."""
