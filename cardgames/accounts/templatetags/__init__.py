"""Template tags for log-in links, avatars and times in the user's zone."""
