"""Template tags for cards, games' own templates, icons, bidirectional text and fragment caching."""
