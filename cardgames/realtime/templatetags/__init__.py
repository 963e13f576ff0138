"""Template tags for pages that update live."""
