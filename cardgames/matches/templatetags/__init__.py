"""Template tags for the bots’ names and faces."""
