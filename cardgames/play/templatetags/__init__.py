"""Template tags for the games' boards."""
